from docs.make_catalogue import PAGE, refreshed


def test_the_tables_of_decks_are_up_to_date():
    page = PAGE.read_text(encoding="utf-8")
    assert page == refreshed(page), "run: python docs/make_catalogue.py"

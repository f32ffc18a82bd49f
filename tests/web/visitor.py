"""Talks to the application as its page does, and makes things to send it."""

import io
import random
import zipfile

from PIL import Image, ImageDraw

WORDS = ["cat", "dog", "hen", "owl", "pig", "fox", "bee"]
QUICK = {"layout": {"effort": "draft"}}


class Visitor:
    def __init__(self, client):
        self.client = client
        client.environ_base["HTTP_X_DECKGEN"] = "1"

    @property
    def project(self):
        return self.client.get("/api/project").json

    def at(self, path):
        return f"/api/projects/{self.project['id']}/{path}".rstrip("/")

    def save(self, spec, name="mine"):
        return self.client.put(self.at(""), json={"name": name, "spec": spec})

    def outline(self, spec):
        return self.client.post(self.at("outline"), json={"name": "mine", "spec": spec}).json

    def upload(self, name, data, kind="files"):
        return self.client.post(self.at(kind), query_string={"name": name}, data=data)

    def open(self, name, data):
        return self.client.post("/api/open", query_string={"name": name}, data=data)

    def saved_zip(self):
        with self.client.get(self.at("zip")) as response:
            return response.data

    def start(self, path, spec, **more):
        return self.client.post(self.at(path), json={"name": "mine", "spec": spec, **more}).json

    def finish(self, started):
        while "finished" not in (news := self.client.get(f"/api/jobs/{started['job']}").json):
            pass
        return news

    def build(self, part, spec):
        """The files of a download, by name."""
        started = self.start(f"builds/{part}", spec)
        result = self.finish(started)["result"]
        with self.client.get(self.at(f"builds/{part}/{started['job']}/{result['zip']}")) as sent:
            return unzipped(sent.data)


def photo(seed, size=(600, 400)):
    chance = random.Random(seed)

    def colour():
        return tuple(chance.randrange(220) for _ in "rgb")

    image = Image.new("RGB", size, colour())
    for _ in range(12):
        x, y = (chance.randrange(side) for side in size)
        ImageDraw.Draw(image).circle((x, y), chance.randrange(30, 110), colour())
    file = io.BytesIO()
    image.save(file, "JPEG")
    return file.getvalue()


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def complaint(response):
    assert response.status_code == 422
    return response.json["problems"][0]["what"]

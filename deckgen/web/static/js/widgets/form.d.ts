// Describes the form and the finishing previews. The browser never loads this file.

// form.py
type Option = Schema & { title?: string; choices?: Choices };

type Field = HTMLElement & { refresh: () => void };
type FieldSpec = { key: string; label: string } & Extra;
type Extra = {
  hint?: string;
  /** A field is shown when it applies, and whenever it has a value or a problem. */
  when?: () => unknown;
  /** These two are for a field whose value is not simply its key's. */
  shown?: () => Value;
  write?: (value: Value) => void;
  /** What holds while nothing is given, or a function that gives that. */
  usual?: Value;
  placeholder?: string | (() => string);
  /** Whether commas make a list. */
  many?: boolean;
  /** Whether only one box can be ticked for now. */
  isSingle?: () => boolean;
  beside?: HTMLElement;
};

// finishing.py
type FilePreview = { name: string; about: string; pictures: string[]; count: number; text: string };
type Subject = {
  name: string;
  title: string;
  art: string;
  about: string;
  fields: () => Content[];
  /** The option that puts it in the download, and what that is set to for a first look. */
  starter: [string, Value];
};

CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT;

CREATE TABLE patients (
    id INTEGER PRIMARY KEY,
    uuid TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL UNIQUE, -- a pseudonym, or a manifest's study code
    source_key TEXT UNIQUE,    -- a keyed hash, under which identity.sqlite knows the patient
    split TEXT CHECK (split IN ('train', 'validation', 'test')),
    split_given INTEGER NOT NULL DEFAULT 0, -- by a manifest
    fold_order INTEGER -- training patients are dealt to folds in this order
) STRICT;

CREATE TABLE cases (
    id INTEGER PRIMARY KEY,
    uuid TEXT NOT NULL UNIQUE,
    patient_id INTEGER NOT NULL REFERENCES patients,
    name TEXT NOT NULL UNIQUE,
    modality TEXT NOT NULL,
    source_key TEXT UNIQUE,
    reference TEXT NOT NULL, -- the name of the series on whose grid the masks live
    burned_in_text INTEGER NOT NULL, -- 0 none, 1 possible, 2 blanked and confirmed
    screen TEXT NOT NULL -- the scanner and screen size that a blanking rule is for
) STRICT;
CREATE INDEX cases_by_patient ON cases (patient_id);

CREATE TABLE series (
    id INTEGER PRIMARY KEY,
    uuid TEXT NOT NULL UNIQUE,
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    name TEXT NOT NULL,
    is_main INTEGER NOT NULL, -- shown first, and a network's input by default
    b_value REAL,
    geometry BLOB NOT NULL,
    transform BLOB NOT NULL, -- rigid, applied to the geometry
    checksum TEXT NOT NULL, -- names the file in images/
    source_checksum TEXT NOT NULL, -- the checksum on import, by which the image is recognised
    UNIQUE (case_id, name)
) STRICT;
CREATE INDEX series_by_checksum ON series (checksum);

CREATE TABLE fields (
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (case_id, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE models (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL UNIQUE,
    card TEXT NOT NULL, -- JSON: recipe, preparation, seed, device
    created TEXT NOT NULL
) STRICT;

CREATE TABLE model_folds (
    model_id INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    fold INTEGER NOT NULL,
    checksum TEXT NOT NULL, -- names the file in models/
    steps INTEGER NOT NULL,
    validation_dice REAL NOT NULL,
    PRIMARY KEY (model_id, fold)
) STRICT;

-- The masks that a model learned from or was validated on.
CREATE TABLE model_masks (
    model_id INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    version_id INTEGER NOT NULL REFERENCES versions,
    validation_fold INTEGER NOT NULL, -- -1: trained on in every fold
    PRIMARY KEY (model_id, version_id)
) STRICT;

CREATE TABLE reads (
    id INTEGER PRIMARY KEY,
    uuid TEXT NOT NULL UNIQUE,
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    structure TEXT NOT NULL DEFAULT 'tumour',
    author_kind TEXT NOT NULL CHECK (author_kind IN ('reader', 'model', 'import')),
    author TEXT NOT NULL, -- a reader's name, or a model's UUID
    round INTEGER NOT NULL DEFAULT 1,
    start_version_id INTEGER REFERENCES versions, -- what the first gesture applies to
    UNIQUE (case_id, author_kind, author, structure, round)
) STRICT;
CREATE INDEX reads_by_start ON reads (start_version_id);

CREATE TABLE gestures (
    id INTEGER PRIMARY KEY,
    read_id INTEGER NOT NULL REFERENCES reads ON DELETE CASCADE,
    kind INTEGER NOT NULL, -- 0 edit, 1 undo, 2 redo
    name TEXT NOT NULL,
    delta BLOB NOT NULL,
    created TEXT NOT NULL
) STRICT;
CREATE INDEX gestures_by_read ON gestures (read_id);

CREATE TABLE versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid TEXT NOT NULL UNIQUE,
    read_id INTEGER NOT NULL REFERENCES reads ON DELETE CASCADE,
    parent_id INTEGER REFERENCES versions,
    last_gesture_id INTEGER NOT NULL DEFAULT 0,
    voxels INTEGER NOT NULL,
    created TEXT NOT NULL,
    mask BLOB NOT NULL -- a delta from the empty mask
) STRICT;
CREATE INDEX versions_by_read ON versions (read_id);
CREATE INDEX versions_by_parent ON versions (parent_id);

CREATE TABLE ground_truths (
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    structure TEXT NOT NULL DEFAULT 'tumour',
    version_id INTEGER NOT NULL UNIQUE REFERENCES versions,
    PRIMARY KEY (case_id, structure)
) STRICT;

CREATE TABLE jobs (
    id INTEGER PRIMARY KEY,
    uuid TEXT NOT NULL UNIQUE, -- names the folder in jobs/
    kind TEXT NOT NULL,
    model TEXT NOT NULL,
    request TEXT NOT NULL, -- JSON: what is needed to take the result in
    state TEXT NOT NULL,
    message TEXT NOT NULL DEFAULT '',
    created TEXT NOT NULL
) STRICT;

-- The chain hashes salted digests, so an entry's content can be erased without breaking it.
CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    created TEXT NOT NULL,
    who TEXT NOT NULL,
    action TEXT NOT NULL,
    detail TEXT NOT NULL,
    salt TEXT NOT NULL,
    digest TEXT NOT NULL,
    chain TEXT NOT NULL
) STRICT;

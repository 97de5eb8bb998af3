ALTER TABLE cases ADD COLUMN standing INTEGER NOT NULL DEFAULT 0; -- 0 included, 1 excluded, 2 binned
ALTER TABLE cases ADD COLUMN reason TEXT NOT NULL DEFAULT '';     -- of the exclusion

-- A read's negative rounds hold masks that are kept aside: the other side of a conflict, or a
-- prediction that a reader started from and that is not the model's own mask of the case.
CREATE TABLE assignments (
    id INTEGER PRIMARY KEY,
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    reader TEXT NOT NULL,
    round INTEGER NOT NULL,
    confirms INTEGER NOT NULL, -- it checks another reader's mask
    blinded INTEGER NOT NULL,
    version_id INTEGER REFERENCES versions, -- of the tumour, once the reader has approved
    settled INTEGER NOT NULL DEFAULT 0,     -- the case got its ground truth after these reads
    UNIQUE (case_id, reader, round)
) STRICT;
CREATE INDEX assignments_by_version ON assignments (version_id);

CREATE TABLE efforts (
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    reader TEXT NOT NULL,
    round INTEGER NOT NULL,
    seconds REAL NOT NULL, -- of activity in the window
    PRIMARY KEY (case_id, reader, round)
) STRICT;

ALTER TABLE gestures ADD COLUMN source_id INTEGER REFERENCES versions ON DELETE SET NULL;
ALTER TABLE gestures ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0; -- a model drew it
CREATE INDEX gestures_by_source ON gestures (source_id) WHERE source_id IS NOT NULL;

-- Versions that are a model's work, or began as that.
CREATE TABLE assisted_versions (
    version_id INTEGER PRIMARY KEY REFERENCES versions ON DELETE CASCADE,
    prediction_id INTEGER REFERENCES versions ON DELETE SET NULL
) STRICT;
CREATE INDEX assisted_by_prediction ON assisted_versions (prediction_id);

INSERT INTO assisted_versions
SELECT v.id, v.id FROM versions v JOIN reads r ON r.id = v.read_id WHERE r.author_kind = 'model';

ALTER TABLE models ADD COLUMN binned_name TEXT; -- its name before it went to the bin
ALTER TABLE models ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0; -- patients that it learned from

-- Whom a model, or one that it started from, has seen: patients' UUIDs, and the source checksums
-- of their reference series, by which another study knows them.
CREATE TABLE model_seen (
    model_id INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    mark TEXT NOT NULL,
    PRIMARY KEY (model_id, mark)
) STRICT, WITHOUT ROWID;

CREATE VIEW case_marks AS
SELECT c.id AS case_id, c.patient_id, p.uuid AS patient_mark, s.source_checksum AS image_mark
FROM cases c JOIN patients p ON p.id = c.patient_id
JOIN series s ON s.case_id = c.id AND s.name = c.reference;

INSERT OR IGNORE INTO model_seen
SELECT m.model_id, iif(kind.image, k.image_mark, k.patient_mark)
FROM model_masks m JOIN versions v ON v.id = m.version_id JOIN reads r ON r.id = v.read_id
JOIN case_marks k ON k.case_id = r.case_id, (SELECT 0 AS image UNION SELECT 1) kind;

CREATE INDEX model_masks_by_version ON model_masks (version_id);

CREATE TABLE reviews (
    id INTEGER PRIMARY KEY,
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    model_id INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    prediction_id INTEGER NOT NULL, -- a version
    truth_id INTEGER NOT NULL,      -- the ground truth at the time, or 0
    reviewer TEXT NOT NULL,
    verdict TEXT NOT NULL CHECK (verdict IN ('accepted', 'corrected', 'rejected')),
    reason TEXT NOT NULL,
    created TEXT NOT NULL
) STRICT;
CREATE INDEX reviews_by_case ON reviews (case_id);

-- Each evaluation that had other inputs than the one before.
CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    model_id INTEGER NOT NULL REFERENCES models ON DELETE CASCADE,
    kind TEXT NOT NULL,
    created TEXT NOT NULL,
    split TEXT NOT NULL, -- JSON: its options
    dice REAL,
    cases TEXT NOT NULL  -- JSON: case, ground truth, prediction and Dice of each
) STRICT;

ALTER TABLE jobs ADD COLUMN priority INTEGER NOT NULL DEFAULT 0;

-- Patients who must not come back with a backup.
CREATE TABLE withdrawals (patient_uuid TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

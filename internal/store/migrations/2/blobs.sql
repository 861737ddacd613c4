-- Each attached file is stored once, under its SHA-256, which is all that rows and patches hold of it.

CREATE TABLE blobs (
    digest  BLOB PRIMARY KEY,
    content BLOB NOT NULL
) STRICT;

INSERT OR IGNORE INTO blobs SELECT sha256(data), data FROM attachments;

UPDATE attachments SET data = sha256(data);

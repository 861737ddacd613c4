-- The organiser has said that a result which the rules doubt is right.
ALTER TABLE games ADD confirmed INTEGER NOT NULL DEFAULT 0;

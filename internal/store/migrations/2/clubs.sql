INSERT INTO defaults SELECT column1, column2 FROM (VALUES ('club_best', '3'), ('first_round', 'drawn')) JOIN event;

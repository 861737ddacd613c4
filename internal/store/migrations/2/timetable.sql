INSERT INTO defaults SELECT 'timetable', '' FROM event;

CREATE TABLE members (
    member TEXT PRIMARY KEY,  -- the login
    name TEXT NOT NULL,
    phone TEXT NOT NULL,
    staff_note TEXT NOT NULL
);
CREATE TABLE bikes (
    bike_id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    rate INTEGER NOT NULL,  -- pence a day
    lock_code TEXT NOT NULL
);
CREATE TABLE bookings (
    booking_id INTEGER PRIMARY KEY,
    member TEXT NOT NULL REFERENCES members,
    bike_id INTEGER NOT NULL REFERENCES bikes,
    day TEXT NOT NULL,  -- DD/MM/YYYY
    price INTEGER NOT NULL,  -- pence
    state TEXT NOT NULL  -- B booked, O out on the road, R returned, X cancelled
);

INSERT INTO members VALUES
    ('maya', 'Maya Okafor', '07700 900461', 'Late back twice. Take a deposit.'),
    ('tom', 'Tom Reilly', '07700 900872', 'Friend of the owner.'),
    ('wen', 'Wen Zhao', '07700 900305', 'Rides to work most days.');
INSERT INTO bikes VALUES
    (1, 'city', 1200, '7391'),
    (2, 'city', 1200, '5846'),
    (3, 'electric', 2850, '9027'),
    (4, 'tandem', 2250, '6613'),
    (5, 'tandem', 2250, '8458');
INSERT INTO bookings VALUES
    (398, 'maya', 1, '12/09/2026', 1200, 'R'),
    (405, 'wen', 2, '22/09/2026', 1200, 'O'),
    (409, 'tom', 5, '03/10/2026', 2250, 'X'),
    (412, 'maya', 3, '03/10/2026', 2850, 'B'),
    (415, 'tom', 4, '03/10/2026', 2250, 'B'),
    (418, 'maya', 1, '17/10/2026', 1200, 'B');

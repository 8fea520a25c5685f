"""The survey database schema. Entry N of `MIGRATIONS` upgrades version N to N + 1."""

MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE survey (
        settings TEXT NOT NULL,             -- JSON
        revision INTEGER NOT NULL,          -- rises with each change to the results,
        review_revision INTEGER NOT NULL,   -- but this one with a change made by reviewing
        current_run INTEGER REFERENCES runs,
        matched INTEGER NOT NULL            -- 1 while `links` is up to date
    );

    CREATE TABLE images (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        content_id TEXT NOT NULL UNIQUE,
        path TEXT NOT NULL UNIQUE,          -- relative to the survey folder if it is inside
        source TEXT NOT NULL,               -- as the user gave it
        stamp TEXT NOT NULL,                -- size and time of change
        info TEXT NOT NULL,                 -- JSON: size, camera, placement and bands
        resolution_m REAL,
        outline BLOB,                       -- WKB in WGS 84, nodata included
        problem TEXT                        -- why the last search of it failed
    );
    CREATE INDEX images_by_source ON images (source);
    CREATE TABLE skipped (
        path TEXT PRIMARY KEY,
        source TEXT NOT NULL,
        reason TEXT NOT NULL,
        copy_of INTEGER REFERENCES images ON DELETE CASCADE
    );

    CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        model_id TEXT NOT NULL,
        model_info TEXT NOT NULL,           -- JSON
        least_score REAL NOT NULL,
        started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
    );
    CREATE TABLE tiles (                    -- only while a mosaic is part searched
        run_id INTEGER NOT NULL REFERENCES runs,
        image_id INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
        tile TEXT NOT NULL,                 -- JSON: window, core and sizes
        boxes BLOB NOT NULL,                -- rows of six little-endian doubles
        searched BLOB NOT NULL,             -- WKB in pixels
        PRIMARY KEY (image_id, run_id, tile)
    );
    CREATE TABLE searches (                 -- one for each image that was searched whole
        run_id INTEGER NOT NULL REFERENCES runs,
        image_id INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
        searched BLOB NOT NULL,             -- WKB in pixels, less nodata
        PRIMARY KEY (image_id, run_id)
    );
    CREATE TABLE detections (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        run_id INTEGER NOT NULL REFERENCES runs,
        image_id INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
        label TEXT NOT NULL,
        confidence REAL NOT NULL,
        x1 REAL NOT NULL, y1 REAL NOT NULL, x2 REAL NOT NULL, y2 REAL NOT NULL
    );
    CREATE INDEX detections_by_image ON detections (image_id, run_id);

    CREATE TABLE landmarks (                -- ground features, by which photos are registered
        image_id INTEGER PRIMARY KEY REFERENCES images ON DELETE CASCADE,
        to_photo BLOB NOT NULL,             -- nine little-endian doubles: a homography
        points BLOB NOT NULL,               -- rows of two little-endian floats
        descriptors BLOB NOT NULL           -- rows of 32 bytes
    );
    CREATE TABLE ties (                     -- one for each pair of photos that was compared
        first INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
        second INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
        points BLOB NOT NULL,               -- rows of four little-endian floats
        PRIMARY KEY (first, second)
    );
    CREATE INDEX ties_by_second ON ties (second);
    CREATE TABLE poses (                    -- where registration puts a photo
        image_id INTEGER PRIMARY KEY REFERENCES images ON DELETE CASCADE,
        placement BLOB NOT NULL             -- eleven little-endian doubles: matrix and centre
    );
    CREATE TABLE links (                    -- which detections show one animal
        detection_id INTEGER PRIMARY KEY REFERENCES detections ON DELETE CASCADE,
        animal INTEGER NOT NULL,
        support REAL NOT NULL,              -- the animal's confidence over all its views
        rank REAL NOT NULL                  -- lowest for the best view
    );
    CREATE TRIGGER searched AFTER INSERT ON searches BEGIN UPDATE survey SET matched = 0; END;
    CREATE TRIGGER unsearched AFTER DELETE ON searches BEGIN UPDATE survey SET matched = 0; END;
    CREATE TRIGGER rerun AFTER UPDATE OF current_run ON survey
        WHEN new.current_run IS NOT old.current_run BEGIN UPDATE survey SET matched = 0; END;
    CREATE TRIGGER moved AFTER UPDATE OF info ON images WHEN new.info != old.info BEGIN
        DELETE FROM poses WHERE image_id = new.id;
        UPDATE survey SET matched = 0;
    END;

    CREATE TABLE documents (                -- the plan, other years and the report's details
        kind TEXT PRIMARY KEY,
        content TEXT NOT NULL               -- JSON
    );

    CREATE TABLE flights (name TEXT PRIMARY KEY, details TEXT NOT NULL);
    CREATE TABLE groupings (                -- views that the user has put together or apart
        content_id TEXT NOT NULL,
        x1 REAL NOT NULL, y1 REAL NOT NULL, x2 REAL NOT NULL, y2 REAL NOT NULL,
        animal INTEGER NOT NULL
    );

    CREATE TABLE decisions (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        key TEXT NOT NULL UNIQUE,
        mark TEXT NOT NULL,                 -- shared by the decisions on one thing
        content_id TEXT NOT NULL,
        x1 REAL NOT NULL, y1 REAL NOT NULL, x2 REAL NOT NULL, y2 REAL NOT NULL,
        found_x1 REAL, found_y1 REAL, found_x2 REAL, found_y2 REAL,  -- NULL if it was added
        verdict TEXT NOT NULL,              -- confirmed, rejected, unsure or unreviewed
        species TEXT NOT NULL,
        reviewer TEXT NOT NULL,
        decided TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
        run_id INTEGER,                     -- with the confidence, what was on show
        confidence REAL NOT NULL,
        check_id INTEGER                    -- if it answers a drawn detection
    );
    CREATE TABLE checks (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        after_decision INTEGER NOT NULL,
        draw TEXT NOT NULL,                 -- JSON: seed, fingerprint and weights
        drawn TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
    );
    CREATE TABLE check_tiles (
        check_id INTEGER NOT NULL REFERENCES checks,
        position INTEGER NOT NULL,
        content_id TEXT NOT NULL,
        shape BLOB NOT NULL,                -- WKB in pixels
        weight REAL NOT NULL,
        key REAL NOT NULL,
        reviewer TEXT,
        searched TEXT,                      -- when
        PRIMARY KEY (check_id, position)
    );

    CREATE TABLE zones (name TEXT PRIMARY KEY, shape BLOB NOT NULL);
    CREATE TABLE units (name TEXT PRIMARY KEY, shape BLOB NOT NULL, stratum TEXT);
    CREATE TABLE unit_choices (content_id TEXT PRIMARY KEY, unit TEXT NOT NULL);

    CREATE TABLE trap_study (
        settings TEXT NOT NULL,             -- JSON
        revision INTEGER NOT NULL           -- rises with each change to the trap results
    );
    INSERT INTO trap_study VALUES ('{}', 0);
    CREATE TABLE trap_deployments (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL UNIQUE,
        details TEXT NOT NULL               -- JSON
    );
    CREATE TABLE trap_photos (              -- a photo, a clip, or a table's row that names no file
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        deployment INTEGER NOT NULL REFERENCES trap_deployments ON DELETE CASCADE,
        source TEXT NOT NULL,               -- as the user gave it
        known_as TEXT NOT NULL,             -- with station and time, what a table knows it by
        content_id TEXT,                    -- NULL with no file at hand
        path TEXT,                          -- relative to the survey folder if it is inside
        time INTEGER,                       -- seconds on the camera's clock, as read
        entered_time INTEGER,               -- by the user, in its place
        examined_by TEXT,                   -- a model's id, or '' for imported labels
        problem TEXT                        -- why the last search of it failed
    );
    CREATE TABLE trap_sightings (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        photo INTEGER NOT NULL REFERENCES trap_photos ON DELETE CASCADE,
        second REAL NOT NULL,               -- into a clip
        species TEXT NOT NULL,              -- as found or imported; '' if the user added it
        count INTEGER NOT NULL,
        confidence REAL,
        reviewed INTEGER NOT NULL,          -- by a person, before it was imported
        x1 REAL, y1 REAL, x2 REAL, y2 REAL, -- fractions of the photo
        proposed TEXT, chance REAL,         -- by the species learner
        decided TEXT                        -- by the user
    );
    CREATE INDEX trap_sightings_by_photo ON trap_sightings (photo);
    CREATE TABLE trap_embeddings (
        sighting INTEGER PRIMARY KEY REFERENCES trap_sightings ON DELETE CASCADE,
        vector BLOB NOT NULL                -- little-endian half floats
    );
    CREATE TABLE trap_counts (              -- the user's, in place of the sum of the sightings
        photo INTEGER NOT NULL REFERENCES trap_photos ON DELETE CASCADE,
        species TEXT NOT NULL,
        count INTEGER NOT NULL,
        PRIMARY KEY (photo, species)
    );
    CREATE TABLE trap_skipped (source TEXT PRIMARY KEY, reason TEXT NOT NULL);

    CREATE TABLE job (                      -- the latest background job
        state TEXT NOT NULL,
        fraction REAL NOT NULL,
        seconds_left REAL,
        message TEXT NOT NULL,
        updated REAL NOT NULL
    );

    INSERT INTO survey VALUES ('{}', 0, 0, NULL, 1);
    """,
    """
    -- From a two-stage model: a little-endian half float per class. Such a model's rows in
    -- tiles.boxes also have a further double per class.
    ALTER TABLE detections ADD COLUMN species_probabilities BLOB;
    """,
    """
    ALTER TABLE survey ADD COLUMN uid TEXT;                     -- see store.surveys.reset_identity
    ALTER TABLE poses ADD COLUMN lens BLOB;     -- nine little-endian doubles; NULL for a pinhole
    ALTER TABLE poses ADD COLUMN conflict TEXT; -- why the photo's scale is not used

    CREATE TABLE trap_cards (               -- the photos that one import added to a deployment
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        deployment INTEGER NOT NULL REFERENCES trap_deployments ON DELETE CASCADE,
        clock_correction_s INTEGER NOT NULL
    );
    INSERT INTO trap_cards SELECT id, id, coalesce(json_extract(details, '$.clock_correction_s'), 0)
        FROM trap_deployments WHERE id IN (SELECT deployment FROM trap_photos);
    ALTER TABLE trap_photos ADD COLUMN card INTEGER;            -- an id of trap_cards
    UPDATE trap_photos SET card = deployment;
    ALTER TABLE trap_photos ADD COLUMN printed_time INTEGER;    -- read from pixels, unconfirmed
    ALTER TABLE trap_sightings ADD COLUMN suggested TEXT;       -- a proposal too unsure to count
    CREATE TABLE trap_tags (                -- several values of one tag are joined with '|'
        sighting INTEGER PRIMARY KEY REFERENCES trap_sightings ON DELETE CASCADE,
        sex TEXT NOT NULL, age TEXT NOT NULL, behaviour TEXT NOT NULL,
        is_imported INTEGER NOT NULL
    );
    CREATE TABLE trap_group_sizes (         -- the user's count of a sighting's species in its photo
        sighting INTEGER PRIMARY KEY REFERENCES trap_sightings ON DELETE CASCADE,
        count INTEGER NOT NULL
    );
    -- A count whose species was since renamed goes to the photo's first undecided sighting.
    INSERT OR IGNORE INTO trap_group_sizes
        SELECT s.id, c.count FROM trap_counts c JOIN trap_sightings s USING (photo)
        WHERE s.id = coalesce(
            (SELECT min(id) FROM trap_sightings
                WHERE photo = c.photo AND coalesce(decided, proposed, species) = c.species),
            (SELECT min(id) FROM trap_sightings
                WHERE photo = c.photo AND decided IS NULL AND proposed NOT NULL))
        ORDER BY coalesce(s.decided, s.proposed, s.species) != c.species;
    DROP TABLE trap_counts;
    -- Rejecting every box of a photo used to confirm the whole photo as empty.
    INSERT INTO trap_sightings (photo, second, species, count, reviewed, decided)
        SELECT photo, 0, '', 1, 0, 'empty' FROM trap_sightings GROUP BY photo
        HAVING min(decided IS 'empty' AND x1 NOT NULL);
    CREATE TABLE trap_species_features (    -- of a few crops a visit, by a species network
        sighting INTEGER NOT NULL REFERENCES trap_sightings ON DELETE CASCADE,
        model TEXT NOT NULL,
        vector BLOB NOT NULL,               -- little-endian half floats
        PRIMARY KEY (sighting, model)
    );
    """,
    """
    -- The revision of the last change to images, detections, poses or links.
    ALTER TABLE survey ADD COLUMN imagery_revision INTEGER NOT NULL DEFAULT 0;
    """,
)

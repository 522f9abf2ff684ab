SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.accounts (
    id text NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    settings text NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating integer,
    wins integer NOT NULL,
    losses integer NOT NULL,
    ties integer NOT NULL,
    program boolean NOT NULL,
    settled boolean DEFAULT false NOT NULL,
    unlisted boolean DEFAULT false NOT NULL,
    look text DEFAULT ''::text NOT NULL,
    lower_look text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.bans (
    target text NOT NULL
);
CREATE TABLE public.blocks (
    account_id text NOT NULL,
    blocked_id text NOT NULL
);
CREATE TABLE public.bouts (
    code text NOT NULL,
    number integer NOT NULL,
    round integer NOT NULL,
    first integer NOT NULL,
    second integer,
    game_id text,
    outcome text,
    correction text,
    ended_at bigint
);
CREATE TABLE public.challenges (
    code text NOT NULL,
    host_id text NOT NULL,
    host_name text NOT NULL,
    host_kind text NOT NULL,
    visitor_id text,
    network text,
    target_id text,
    target_name text,
    posted boolean NOT NULL,
    seconds integer,
    increment integer,
    per_move boolean NOT NULL,
    rated boolean NOT NULL,
    watchable boolean NOT NULL,
    rematch_of text,
    made_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    best_of integer DEFAULT 1 NOT NULL
);
CREATE TABLE public.daily_solves (
    day text NOT NULL,
    account_id text NOT NULL,
    first_try boolean NOT NULL,
    solved_utc bigint NOT NULL
);
CREATE TABLE public.entrants (
    code text NOT NULL,
    number integer NOT NULL,
    player_id text,
    name text NOT NULL,
    visitor_id text NOT NULL,
    kind text NOT NULL,
    rat text NOT NULL,
    spin text NOT NULL,
    text_mode boolean NOT NULL,
    network text,
    attendance text NOT NULL,
    rank integer
);
CREATE TABLE public.entries (
    game_id text NOT NULL,
    number integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    terms text NOT NULL,
    status text NOT NULL,
    watchable boolean NOT NULL,
    started_at bigint NOT NULL,
    touched_at bigint NOT NULL,
    deadline_at bigint,
    length integer NOT NULL,
    turn integer NOT NULL,
    winner integer,
    reason text,
    ended_utc bigint,
    first_move_at bigint,
    unplayed_at bigint,
    absence text DEFAULT 'forfeits'::text NOT NULL,
    absence_ms bigint DEFAULT '300000'::bigint NOT NULL,
    days integer,
    to_act integer,
    due_at bigint,
    follows text,
    break_at bigint,
    tournament text
);
CREATE TABLE public.link_codes (
    account_id text NOT NULL,
    digest text NOT NULL,
    expires_utc bigint NOT NULL
);
CREATE TABLE public.logins (
    fingerprint text NOT NULL,
    login text NOT NULL,
    account_id text NOT NULL
);
CREATE TABLE public.news (
    id text NOT NULL,
    player_id text NOT NULL,
    kind text NOT NULL,
    other_id text,
    other_name text NOT NULL,
    made_at bigint NOT NULL,
    game_id text,
    code text,
    reason text,
    rating_before integer,
    rating_after integer
);
CREATE TABLE public.nodes (
    id text NOT NULL,
    seen_at bigint NOT NULL
);
CREATE TABLE public.pairings (
    game_id text NOT NULL,
    seat integer NOT NULL,
    player_id text NOT NULL,
    opponent_id text NOT NULL,
    network text,
    voided_at bigint,
    at_fault boolean NOT NULL
);
CREATE TABLE public.progress (
    player_id text NOT NULL,
    body text NOT NULL,
    expires_at bigint
);
CREATE TABLE public.pulse (
    id integer NOT NULL,
    uptime bigint NOT NULL,
    beat_utc bigint NOT NULL,
    remark_count bigint NOT NULL
);
CREATE TABLE public.remarks (
    number bigint NOT NULL,
    room text NOT NULL,
    player_id text NOT NULL,
    speaker text NOT NULL,
    text text NOT NULL,
    typed boolean NOT NULL,
    said_at bigint NOT NULL
);
CREATE TABLE public.seats (
    game_id text NOT NULL,
    seat integer NOT NULL,
    player_id text,
    name text NOT NULL,
    kind text NOT NULL,
    rat text NOT NULL,
    life integer NOT NULL,
    holder_id text,
    absent_at bigint,
    ended_utc bigint,
    rating_before integer,
    rating_after integer,
    first_move_ms integer,
    seen integer,
    goes_on boolean,
    last_holder_id text
);
CREATE TABLE public.tournaments (
    code text NOT NULL,
    host_id text,
    host_name text NOT NULL,
    network text,
    name text NOT NULL,
    format text NOT NULL,
    rounds integer NOT NULL,
    minutes integer NOT NULL,
    seconds integer NOT NULL,
    increment integer NOT NULL,
    rated boolean NOT NULL,
    public boolean NOT NULL,
    programs boolean NOT NULL,
    pause integer NOT NULL,
    starts_utc bigint,
    made_utc bigint NOT NULL,
    stage text NOT NULL,
    round integer NOT NULL,
    started_at bigint NOT NULL,
    ending text,
    ended_utc bigint,
    reserve text
);
CREATE TABLE public.visitors (
    id text NOT NULL,
    node_id text NOT NULL,
    player_id text NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    fingerprint text,
    address text NOT NULL,
    rat text NOT NULL,
    spin text NOT NULL,
    watching boolean NOT NULL,
    arrived_at bigint NOT NULL,
    waiting_at bigint,
    dismissal text,
    text_mode boolean DEFAULT false NOT NULL,
    network text,
    pairable_at bigint,
    queue_rank integer DEFAULT 0 NOT NULL,
    can_play boolean DEFAULT false NOT NULL,
    seated boolean DEFAULT false NOT NULL,
    watched_game text,
    activity integer DEFAULT 1 NOT NULL
);
INSERT INTO public.accounts VALUES ('jcucrd9pggawn723', 'host', 'host', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}', 25, 8.333333333333334, NULL, 0, 0, 0, false, false, false, 'host', 'host');
INSERT INTO public.accounts VALUES ('apdrebpfu3ef89nw', 'ada', 'ada', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}', 39.054344927534395, 6.672168099872848, 2062, 10, 0, 0, true, true, false, 'ada', 'ada');
INSERT INTO public.accounts VALUES ('dqc455xens7xh5r4', 'bruno', 'bruno', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}', 18.739623167952907, 7.497646159510043, 1250, 0, 4, 0, true, false, false, 'bruno', 'bruno');
INSERT INTO public.accounts VALUES ('guqu3bcpk57st48s', 'carla', 'carla', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}', 19.960061748737036, 7.643711517139851, 1298, 0, 3, 0, true, false, false, 'carla', 'carla');
INSERT INTO public.accounts VALUES ('aqu3gfw34dp8n7rv', 'dino', 'dino', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}', 20.298976303719385, 7.648160810481736, 1312, 0, 3, 0, true, false, false, 'dino', 'dino');
INSERT INTO public.accounts VALUES ('aa3adaupng4pduzq', 'elsa', 'elsa', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}', 25, 8.333333333333334, NULL, 0, 0, 0, false, false, false, 'elsa', 'elsa');
INSERT INTO public.accounts VALUES ('d52ut8t74sw8fd3k', 'fulvio', 'fulvio', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}', 25, 8.333333333333334, NULL, 0, 0, 0, false, false, false, 'fulvio', 'fulvio');
INSERT INTO public.accounts VALUES ('t5ncz74v498djj2p', 'gino', 'gino', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}', 25, 8.333333333333334, NULL, 0, 0, 0, false, false, false, 'gino', 'gino');
INSERT INTO public.accounts VALUES ('x76gg4vsgfv2zfg3', 'ilda', 'ilda', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}', 25, 8.333333333333334, NULL, 0, 0, 0, false, false, false, 'ilda', 'ilda');
INSERT INTO public.accounts VALUES ('f3zz56umcpkerz3x', 'lino', 'lino', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}', 25, 8.333333333333334, NULL, 0, 0, 0, false, false, false, 'lino', 'lino');
INSERT INTO public.accounts VALUES ('6tc9k79ayce88fbf', 'mara', 'mara', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}', 25, 8.333333333333334, NULL, 0, 0, 0, false, false, false, 'rnara', 'rnara');
INSERT INTO public.alembic_version VALUES ('0006');
INSERT INTO public.bouts VALUES ('3h7jgugg', 1, 1, 1, 2, 'ju7bykk', 'first', NULL, 628);
INSERT INTO public.bouts VALUES ('3h7jgugg', 2, 1, 4, 3, 'e7tj945', 'second', NULL, 677);
INSERT INTO public.bouts VALUES ('3h7jgugg', 3, 1, 5, NULL, NULL, 'bye', NULL, 524);
INSERT INTO public.bouts VALUES ('3h7jgugg', 4, 2, 3, 1, 'yrkv5mk', 'second', NULL, 784);
INSERT INTO public.bouts VALUES ('3h7jgugg', 5, 2, 2, 5, 'zu4xvvw', 'first', NULL, 850);
INSERT INTO public.bouts VALUES ('3h7jgugg', 6, 2, 4, NULL, NULL, 'bye', NULL, 704);
INSERT INTO public.bouts VALUES ('3h7jgugg', 7, 3, 5, 1, 'p43j398', 'second', NULL, 970);
INSERT INTO public.bouts VALUES ('3h7jgugg', 8, 3, 2, 4, '6fa7bgr', 'first', NULL, 1062);
INSERT INTO public.bouts VALUES ('3h7jgugg', 9, 3, 3, NULL, NULL, 'bye', NULL, 876);
INSERT INTO public.bouts VALUES ('j3mxegd3', 1, 1, 2, 1, 'qbxeqsj', 'first', NULL, 5418);
INSERT INTO public.bouts VALUES ('j3mxegd3', 2, 1, 3, NULL, NULL, 'bye', NULL, 5306);
INSERT INTO public.bouts VALUES ('j3mxegd3', 3, 2, 3, 2, 'n3tdgb3', NULL, NULL, NULL);
INSERT INTO public.bouts VALUES ('j3mxegd3', 4, 2, 1, NULL, NULL, 'bye', NULL, 5453);
INSERT INTO public.challenges VALUES ('x5v3s3mv', 'guqu3bcpk57st48s', 'carla', 'person', NULL, NULL, 'aqu3gfw34dp8n7rv', 'dino', false, 604800, 0, true, false, true, NULL, 4054, 1209604054, 1);
INSERT INTO public.daily_solves VALUES ('2026-12-26', 'aa3adaupng4pduzq', true, 1798327717889);
INSERT INTO public.entrants VALUES ('3h7jgugg', 1, 'apdrebpfu3ef89nw', 'ada', 'yhnb3v5rr9qjdgr2', 'program', 'rufus', 'cw', false, NULL, 'in', 1);
INSERT INTO public.entrants VALUES ('3h7jgugg', 2, 'dqc455xens7xh5r4', 'bruno', '6jzj6vnus8kgr3gc', 'program', 'rufus', 'cw', false, NULL, 'in', 2);
INSERT INTO public.entrants VALUES ('3h7jgugg', 3, 'guqu3bcpk57st48s', 'carla', '9gt7uewejxhxquer', 'program', 'rufus', 'cw', false, NULL, 'in', 3);
INSERT INTO public.entrants VALUES ('3h7jgugg', 4, 'aqu3gfw34dp8n7rv', 'dino', 'wh2jbnqzn67pqwkm', 'program', 'rufus', 'cw', false, NULL, 'in', 5);
INSERT INTO public.entrants VALUES ('3h7jgugg', 5, 'aa3adaupng4pduzq', 'elsa', 'xdn2mbddsxjsay2d', 'program', 'rufus', 'cw', false, NULL, 'in', 4);
INSERT INTO public.entrants VALUES ('j3mxegd3', 1, 'x76gg4vsgfv2zfg3', 'ilda', 'ksnrmyuvg8b979at', 'program', 'rufus', 'cw', false, '127.0.0.1', 'in', NULL);
INSERT INTO public.entrants VALUES ('j3mxegd3', 2, 'f3zz56umcpkerz3x', 'lino', '4dvxh37quuphhfgx', 'program', 'rufus', 'cw', false, '127.0.0.1', 'in', NULL);
INSERT INTO public.entrants VALUES ('j3mxegd3', 3, '6tc9k79ayce88fbf', 'mara', 'bt98kx8fq7umv6av', 'program', 'rufus', 'cw', false, '127.0.0.1', 'in', NULL);
INSERT INTO public.entries VALUES ('ju7bykk', 0, '{"kind":"move","seat":0,"at":38,"action":"play W1 5"}');
INSERT INTO public.entries VALUES ('ju7bykk', 1, '{"kind":"move","seat":1,"at":52,"action":"play W1 5"}');
INSERT INTO public.entries VALUES ('ju7bykk', 2, '{"kind":"move","seat":0,"at":64,"action":"rotate"}');
INSERT INTO public.entries VALUES ('e7tj945', 0, '{"kind":"move","seat":0,"at":56,"action":"play W3 5"}');
INSERT INTO public.entries VALUES ('ju7bykk', 3, '{"kind":"resign","seat":1,"at":79}');
INSERT INTO public.entries VALUES ('e7tj945', 1, '{"kind":"move","seat":1,"at":67,"action":"play W1 5"}');
INSERT INTO public.entries VALUES ('e7tj945', 2, '{"kind":"resign","seat":0,"at":90}');
INSERT INTO public.entries VALUES ('yrkv5mk', 0, '{"kind":"move","seat":0,"at":21,"action":"play W3 5"}');
INSERT INTO public.entries VALUES ('yrkv5mk', 1, '{"kind":"move","seat":1,"at":37,"action":"play W1 5"}');
INSERT INTO public.entries VALUES ('zu4xvvw', 0, '{"kind":"move","seat":0,"at":35,"action":"draw"}');
INSERT INTO public.entries VALUES ('yrkv5mk', 2, '{"kind":"resign","seat":0,"at":48}');
INSERT INTO public.entries VALUES ('zu4xvvw', 1, '{"kind":"move","seat":1,"at":48,"action":"play W1 5"}');
INSERT INTO public.entries VALUES ('zu4xvvw', 2, '{"kind":"move","seat":0,"at":78,"action":"play W1 5"}');
INSERT INTO public.entries VALUES ('zu4xvvw', 3, '{"kind":"resign","seat":1,"at":108}');
INSERT INTO public.entries VALUES ('p43j398', 0, '{"kind":"move","seat":0,"at":25,"action":"draw"}');
INSERT INTO public.entries VALUES ('p43j398', 1, '{"kind":"move","seat":1,"at":48,"action":"play W1 5"}');
INSERT INTO public.entries VALUES ('p43j398', 2, '{"kind":"resign","seat":0,"at":59}');
INSERT INTO public.entries VALUES ('6fa7bgr', 0, '{"kind":"move","seat":0,"at":84,"action":"play W1 5"}');
INSERT INTO public.entries VALUES ('6fa7bgr', 1, '{"kind":"move","seat":1,"at":108,"action":"draw"}');
INSERT INTO public.entries VALUES ('6fa7bgr', 2, '{"kind":"move","seat":0,"at":124,"action":"rotate"}');
INSERT INTO public.entries VALUES ('6fa7bgr', 3, '{"kind":"resign","seat":1,"at":139}');
INSERT INTO public.entries VALUES ('pekfvjj', 0, '{"kind":"move","seat":0,"at":14,"action":"draw"}');
INSERT INTO public.entries VALUES ('pekfvjj', 1, '{"kind":"move","seat":1,"at":23,"action":"draw"}');
INSERT INTO public.entries VALUES ('pekfvjj', 2, '{"kind":"move","seat":0,"at":31,"action":"draw"}');
INSERT INTO public.entries VALUES ('pekfvjj', 3, '{"kind":"move","seat":1,"at":38,"action":"draw"}');
INSERT INTO public.entries VALUES ('pekfvjj', 4, '{"kind":"move","seat":0,"at":44,"action":"draw"}');
INSERT INTO public.entries VALUES ('pekfvjj', 5, '{"kind":"move","seat":1,"at":51,"action":"draw"}');
INSERT INTO public.entries VALUES ('pekfvjj', 6, '{"kind":"move","seat":0,"at":58,"action":"draw"}');
INSERT INTO public.entries VALUES ('pekfvjj', 7, '{"kind":"move","seat":1,"at":65,"action":"draw"}');
INSERT INTO public.entries VALUES ('pekfvjj', 8, '{"kind":"move","seat":0,"at":71,"action":"draw"}');
INSERT INTO public.entries VALUES ('pekfvjj', 9, '{"kind":"resign","seat":1,"at":78}');
INSERT INTO public.entries VALUES ('qt4g2rq', 0, '{"kind":"move","seat":0,"at":13,"action":"draw"}');
INSERT INTO public.entries VALUES ('qt4g2rq', 1, '{"kind":"move","seat":1,"at":19,"action":"draw"}');
INSERT INTO public.entries VALUES ('qt4g2rq', 2, '{"kind":"move","seat":0,"at":26,"action":"draw"}');
INSERT INTO public.entries VALUES ('qt4g2rq', 3, '{"kind":"move","seat":1,"at":33,"action":"draw"}');
INSERT INTO public.entries VALUES ('qt4g2rq', 4, '{"kind":"move","seat":0,"at":40,"action":"draw"}');
INSERT INTO public.entries VALUES ('qt4g2rq', 5, '{"kind":"move","seat":1,"at":48,"action":"draw"}');
INSERT INTO public.entries VALUES ('qt4g2rq', 6, '{"kind":"move","seat":0,"at":55,"action":"draw"}');
INSERT INTO public.entries VALUES ('qt4g2rq', 7, '{"kind":"move","seat":1,"at":61,"action":"draw"}');
INSERT INTO public.entries VALUES ('qt4g2rq', 8, '{"kind":"move","seat":0,"at":67,"action":"draw"}');
INSERT INTO public.entries VALUES ('qt4g2rq', 9, '{"kind":"resign","seat":1,"at":73}');
INSERT INTO public.entries VALUES ('tn24vyw', 0, '{"kind":"move","seat":0,"at":8,"action":"draw"}');
INSERT INTO public.entries VALUES ('tn24vyw', 1, '{"kind":"move","seat":1,"at":15,"action":"draw"}');
INSERT INTO public.entries VALUES ('tn24vyw', 2, '{"kind":"move","seat":0,"at":22,"action":"draw"}');
INSERT INTO public.entries VALUES ('tn24vyw', 3, '{"kind":"move","seat":1,"at":33,"action":"draw"}');
INSERT INTO public.entries VALUES ('tn24vyw', 4, '{"kind":"move","seat":0,"at":39,"action":"draw"}');
INSERT INTO public.entries VALUES ('tn24vyw', 5, '{"kind":"move","seat":1,"at":45,"action":"draw"}');
INSERT INTO public.entries VALUES ('tn24vyw', 6, '{"kind":"move","seat":0,"at":51,"action":"draw"}');
INSERT INTO public.entries VALUES ('tn24vyw', 7, '{"kind":"move","seat":1,"at":57,"action":"draw"}');
INSERT INTO public.entries VALUES ('tn24vyw', 8, '{"kind":"move","seat":0,"at":63,"action":"draw"}');
INSERT INTO public.entries VALUES ('tn24vyw', 9, '{"kind":"resign","seat":0,"at":69}');
INSERT INTO public.entries VALUES ('r7hn8kb', 0, '{"kind":"move","seat":0,"at":9,"action":"draw"}');
INSERT INTO public.entries VALUES ('r7hn8kb', 1, '{"kind":"move","seat":1,"at":16,"action":"draw"}');
INSERT INTO public.entries VALUES ('r7hn8kb', 2, '{"kind":"move","seat":0,"at":22,"action":"draw"}');
INSERT INTO public.entries VALUES ('r7hn8kb', 3, '{"kind":"move","seat":1,"at":28,"action":"draw"}');
INSERT INTO public.entries VALUES ('r7hn8kb', 4, '{"kind":"move","seat":0,"at":35,"action":"draw"}');
INSERT INTO public.entries VALUES ('r7hn8kb', 5, '{"kind":"move","seat":1,"at":41,"action":"draw"}');
INSERT INTO public.entries VALUES ('r7hn8kb', 6, '{"kind":"move","seat":0,"at":47,"action":"draw"}');
INSERT INTO public.entries VALUES ('r7hn8kb', 7, '{"kind":"move","seat":1,"at":53,"action":"draw"}');
INSERT INTO public.entries VALUES ('r7hn8kb', 8, '{"kind":"move","seat":0,"at":59,"action":"draw"}');
INSERT INTO public.entries VALUES ('r7hn8kb', 9, '{"kind":"resign","seat":0,"at":65}');
INSERT INTO public.entries VALUES ('bxzsggb', 0, '{"kind":"move","seat":0,"at":8,"action":"draw"}');
INSERT INTO public.entries VALUES ('bxzsggb', 1, '{"kind":"move","seat":1,"at":17,"action":"draw"}');
INSERT INTO public.entries VALUES ('bxzsggb', 2, '{"kind":"move","seat":0,"at":23,"action":"draw"}');
INSERT INTO public.entries VALUES ('bxzsggb', 3, '{"kind":"move","seat":1,"at":29,"action":"draw"}');
INSERT INTO public.entries VALUES ('bxzsggb', 4, '{"kind":"move","seat":0,"at":34,"action":"draw"}');
INSERT INTO public.entries VALUES ('bxzsggb', 5, '{"kind":"move","seat":1,"at":40,"action":"draw"}');
INSERT INTO public.entries VALUES ('bxzsggb', 6, '{"kind":"move","seat":0,"at":45,"action":"draw"}');
INSERT INTO public.entries VALUES ('bxzsggb', 7, '{"kind":"move","seat":1,"at":50,"action":"draw"}');
INSERT INTO public.entries VALUES ('bxzsggb', 8, '{"kind":"move","seat":0,"at":55,"action":"draw"}');
INSERT INTO public.entries VALUES ('bxzsggb', 9, '{"kind":"resign","seat":1,"at":61}');
INSERT INTO public.entries VALUES ('d8eyacv', 0, '{"kind":"move","seat":0,"at":10,"action":"draw"}');
INSERT INTO public.entries VALUES ('d8eyacv', 1, '{"kind":"move","seat":1,"at":17,"action":"draw"}');
INSERT INTO public.entries VALUES ('d8eyacv', 2, '{"kind":"move","seat":0,"at":22,"action":"draw"}');
INSERT INTO public.entries VALUES ('d8eyacv', 3, '{"kind":"move","seat":1,"at":28,"action":"draw"}');
INSERT INTO public.entries VALUES ('d8eyacv', 4, '{"kind":"move","seat":0,"at":34,"action":"draw"}');
INSERT INTO public.entries VALUES ('d8eyacv', 5, '{"kind":"move","seat":1,"at":40,"action":"draw"}');
INSERT INTO public.entries VALUES ('d8eyacv', 6, '{"kind":"move","seat":0,"at":45,"action":"draw"}');
INSERT INTO public.entries VALUES ('d8eyacv', 7, '{"kind":"move","seat":1,"at":51,"action":"draw"}');
INSERT INTO public.entries VALUES ('d8eyacv', 8, '{"kind":"move","seat":0,"at":57,"action":"draw"}');
INSERT INTO public.entries VALUES ('d8eyacv', 9, '{"kind":"resign","seat":0,"at":63}');
INSERT INTO public.entries VALUES ('weuwmfy', 0, '{"kind":"move","seat":0,"at":13,"action":"draw"}');
INSERT INTO public.entries VALUES ('weuwmfy', 1, '{"kind":"move","seat":1,"at":21,"action":"draw"}');
INSERT INTO public.entries VALUES ('weuwmfy', 2, '{"kind":"move","seat":0,"at":26,"action":"draw"}');
INSERT INTO public.entries VALUES ('weuwmfy', 3, '{"kind":"move","seat":1,"at":32,"action":"draw"}');
INSERT INTO public.entries VALUES ('weuwmfy', 4, '{"kind":"move","seat":0,"at":38,"action":"draw"}');
INSERT INTO public.entries VALUES ('weuwmfy', 5, '{"kind":"move","seat":1,"at":45,"action":"draw"}');
INSERT INTO public.entries VALUES ('weuwmfy', 6, '{"kind":"move","seat":0,"at":51,"action":"draw"}');
INSERT INTO public.entries VALUES ('weuwmfy', 7, '{"kind":"move","seat":1,"at":56,"action":"draw"}');
INSERT INTO public.entries VALUES ('weuwmfy', 8, '{"kind":"move","seat":0,"at":62,"action":"draw"}');
INSERT INTO public.entries VALUES ('weuwmfy', 9, '{"kind":"resign","seat":0,"at":67}');
INSERT INTO public.entries VALUES ('6vfneyy', 0, '{"kind":"move","seat":0,"at":13,"action":"draw"}');
INSERT INTO public.entries VALUES ('6vfneyy', 1, '{"kind":"move","seat":1,"at":22,"action":"draw"}');
INSERT INTO public.entries VALUES ('6vfneyy', 2, '{"kind":"move","seat":0,"at":28,"action":"draw"}');
INSERT INTO public.entries VALUES ('6vfneyy', 3, '{"kind":"move","seat":1,"at":33,"action":"draw"}');
INSERT INTO public.entries VALUES ('6vfneyy', 4, '{"kind":"move","seat":0,"at":38,"action":"draw"}');
INSERT INTO public.entries VALUES ('6vfneyy', 5, '{"kind":"move","seat":1,"at":43,"action":"draw"}');
INSERT INTO public.entries VALUES ('6vfneyy', 6, '{"kind":"move","seat":0,"at":49,"action":"draw"}');
INSERT INTO public.entries VALUES ('6vfneyy', 7, '{"kind":"move","seat":1,"at":55,"action":"draw"}');
INSERT INTO public.entries VALUES ('6vfneyy', 8, '{"kind":"move","seat":0,"at":60,"action":"draw"}');
INSERT INTO public.entries VALUES ('6vfneyy', 9, '{"kind":"resign","seat":1,"at":65}');
INSERT INTO public.entries VALUES ('bu6e94e', 0, '{"kind":"move","seat":0,"at":14,"action":"draw"}');
INSERT INTO public.entries VALUES ('bu6e94e', 1, '{"kind":"move","seat":1,"at":21,"action":"draw"}');
INSERT INTO public.entries VALUES ('bu6e94e', 2, '{"kind":"move","seat":0,"at":27,"action":"draw"}');
INSERT INTO public.entries VALUES ('bu6e94e', 3, '{"kind":"move","seat":1,"at":32,"action":"draw"}');
INSERT INTO public.entries VALUES ('bu6e94e', 4, '{"kind":"move","seat":0,"at":37,"action":"draw"}');
INSERT INTO public.entries VALUES ('bu6e94e', 5, '{"kind":"move","seat":1,"at":42,"action":"draw"}');
INSERT INTO public.entries VALUES ('bu6e94e', 6, '{"kind":"move","seat":0,"at":48,"action":"draw"}');
INSERT INTO public.entries VALUES ('bu6e94e', 7, '{"kind":"move","seat":1,"at":54,"action":"draw"}');
INSERT INTO public.entries VALUES ('bu6e94e', 8, '{"kind":"move","seat":0,"at":61,"action":"draw"}');
INSERT INTO public.entries VALUES ('bu6e94e', 9, '{"kind":"resign","seat":1,"at":67}');
INSERT INTO public.entries VALUES ('ymw3w4h', 0, '{"kind":"move","seat":0,"at":16,"action":"draw"}');
INSERT INTO public.entries VALUES ('ymw3w4h', 1, '{"kind":"move","seat":1,"at":21,"action":"draw"}');
INSERT INTO public.entries VALUES ('ymw3w4h', 2, '{"kind":"move","seat":0,"at":26,"action":"draw"}');
INSERT INTO public.entries VALUES ('ymw3w4h', 3, '{"kind":"move","seat":1,"at":32,"action":"draw"}');
INSERT INTO public.entries VALUES ('ymw3w4h', 4, '{"kind":"move","seat":0,"at":38,"action":"draw"}');
INSERT INTO public.entries VALUES ('ymw3w4h', 5, '{"kind":"move","seat":1,"at":43,"action":"draw"}');
INSERT INTO public.entries VALUES ('ymw3w4h', 6, '{"kind":"move","seat":0,"at":49,"action":"draw"}');
INSERT INTO public.entries VALUES ('ymw3w4h', 7, '{"kind":"move","seat":1,"at":55,"action":"draw"}');
INSERT INTO public.entries VALUES ('ymw3w4h', 8, '{"kind":"move","seat":0,"at":61,"action":"draw"}');
INSERT INTO public.entries VALUES ('ymw3w4h', 9, '{"kind":"resign","seat":0,"at":67}');
INSERT INTO public.entries VALUES ('46z9m2r', 0, '{"kind":"move","seat":0,"at":311,"action":"play W2 1"}');
INSERT INTO public.entries VALUES ('46z9m2r', 1, '{"kind":"move","seat":1,"at":318,"action":"draw"}');
INSERT INTO public.entries VALUES ('46z9m2r', 2, '{"kind":"resign","seat":1,"at":324}');
INSERT INTO public.entries VALUES ('ee5nhfx', 0, '{"kind":"move","seat":0,"at":32,"action":"draw"}');
INSERT INTO public.entries VALUES ('ee5nhfx', 1, '{"kind":"move","seat":1,"at":41,"action":"draw"}');
INSERT INTO public.entries VALUES ('ee5nhfx', 2, '{"kind":"move","seat":0,"at":53,"action":"draw"}');
INSERT INTO public.entries VALUES ('27nsueu', 0, '{"kind":"move","seat":0,"at":15,"action":"draw"}');
INSERT INTO public.entries VALUES ('27nsueu', 1, '{"kind":"move","seat":1,"at":24,"action":"draw"}');
INSERT INTO public.entries VALUES ('27nsueu', 2, '{"kind":"resign","seat":0,"at":31}');
INSERT INTO public.entries VALUES ('jn9awnt', 0, '{"kind":"move","seat":0,"at":29,"action":"draw"}');
INSERT INTO public.entries VALUES ('jn9awnt', 1, '{"kind":"move","seat":1,"at":36,"action":"draw"}');
INSERT INTO public.entries VALUES ('qbxeqsj', 0, '{"kind":"move","seat":0,"at":81,"action":"draw"}');
INSERT INTO public.entries VALUES ('qbxeqsj', 1, '{"kind":"move","seat":1,"at":90,"action":"draw"}');
INSERT INTO public.entries VALUES ('qbxeqsj', 2, '{"kind":"resign","seat":1,"at":98}');
INSERT INTO public.entries VALUES ('n3tdgb3', 0, '{"kind":"move","seat":0,"at":59,"action":"draw"}');
INSERT INTO public.entries VALUES ('n3tdgb3', 1, '{"kind":"move","seat":1,"at":67,"action":"draw"}');
INSERT INTO public.games VALUES ('ju7bykk', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S2","W2","W1","W1","W1","W1","S3","W2","C","S2","C","W3","S2","W3","C","S3","S2","S3","W2","S2","C","S1","W3","W2","W3","S1","S1","W2","C","W2","W1","C","S2","W1","S3","W1","W3","W1","W1","W2","W1","S1","S1","C","W2","C"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["S3","W1","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,2],"hand":["S2","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 533, 628, NULL, 4, 4, 0, 'resigned', 1798327715037, 571, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, '3h7jgugg');
INSERT INTO public.games VALUES ('e7tj945', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W2","W1","W1","W2","S2","S1","W2","W1","C","W2","W1","W2","S1","S2","S2","W1","S1","S1","W2","W1","S2","C","S2","S3","W1","W3","W3","S3","C","W1","S2","S3","S2","W2","S3","C","W3","W1","W2","W2","S1","C","S3","W2","W1","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,3],"hand":["C","C","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,1],"hand":["C","W1","W3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 554, 677, NULL, 3, 3, 1, 'resigned', 1798327715086, 610, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, '3h7jgugg');
INSERT INTO public.games VALUES ('yrkv5mk', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S2","W1","W3","S1","C","S2","W2","W1","S3","W1","C","W1","W1","W2","W2","W3","S1","S1","S2","S1","W2","W1","C","S1","S3","W1","C","S3","W1","W2","C","W2","W3","C","W3","W2","S2","S3","C","W1","W1","W1","W2","S2","S2","W2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["S2","S3","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["C","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 717, 784, NULL, 3, 3, 1, 'resigned', 1798327715193, 738, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, '3h7jgugg');
INSERT INTO public.games VALUES ('zu4xvvw', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","C","S3","W2","W2","W1","W2","C","W1","S3","W3","W3","S2","W2","S1","W1","W2","W2","S1","W2","S1","S2","S2","S1","S1","W2","W1","S3","S2","C","S2","W1","W1","C","S3","W3","S2","C","W2","W1","C","W1","W1","W1","W3","W3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,3],"hand":["C","C","S2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[2,1],"hand":["S3","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 730, 850, NULL, 4, 4, 0, 'resigned', 1798327715259, 765, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, '3h7jgugg');
INSERT INTO public.games VALUES ('p43j398', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S1","W2","W1","C","W1","W3","W1","S3","C","W1","S3","S1","W2","W2","W2","C","W2","S2","W1","W2","W2","S2","W2","C","C","S1","W3","W3","S3","C","W1","S2","W1","W1","W2","W3","W3","S3","S1","C","S2","W1","W2","S2","W1","S2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["C","S1","S2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,2],"hand":["S3","W1","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 897, 970, NULL, 3, 3, 1, 'resigned', 1798327715379, 922, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, '3h7jgugg');
INSERT INTO public.games VALUES ('6fa7bgr', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["C","S2","S1","W1","W2","S3","W1","W1","S2","S2","W1","C","W2","C","C","C","S3","S2","W2","S2","W3","S1","W3","W1","S2","W2","W3","W1","W1","S2","W1","S1","W1","S3","W2","S1","W3","W1","W2","W1","S1","W3","C","W2","W2","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,2],"hand":["W1","W2","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[2,1],"hand":["C","C","S3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 908, 1062, NULL, 4, 4, 0, 'resigned', 1798327715471, 992, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, '3h7jgugg');
INSERT INTO public.games VALUES ('pekfvjj', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S1","W1","C","W1","S2","W2","W2","W1","W1","W2","W3","W2","W2","W3","S2","W3","S3","C","W1","S3","S2","W1","S2","S2","W2","C","W3","C","S1","S3","S1","S2","C","W1","S2","S3","W1","W1","W3","S3","W1","W2","C","W2","W2","W2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["S1","S1","W1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,1],"hand":["C","C","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 1167, 1263, NULL, 10, 10, 0, 'resigned', 1798327715672, 1181, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('qt4g2rq', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W3","S1","W2","W3","W2","C","W3","S2","W1","C","S3","W3","W1","W2","S2","W1","W1","W1","C","W2","W1","S1","C","W1","W1","W3","S3","S1","S1","S1","W2","S2","C","W2","W1","W1","W1","C","C","S3","W2","S2","S3","W2","S2","S2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["W1","W2","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["C","S2","S3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 1311, 1401, NULL, 10, 10, 0, 'resigned', 1798327715810, 1324, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('tn24vyw', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W2","W1","C","C","C","C","W1","C","C","S1","W3","W3","S1","S1","S2","W1","W1","S2","W1","W3","W3","S1","S3","S2","S2","W1","S3","S2","W1","C","S3","W1","W2","S2","W2","W1","W2","W2","W2","W2","W2","S2","S3","W1","W3","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,1],"hand":["S1","W2","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[2,1],"hand":["C","S3","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 1449, 1534, NULL, 10, 10, 1, 'resigned', 1798327715943, 1457, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('r7hn8kb', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["C","W3","W2","W2","S2","S1","W3","S1","W1","S2","S3","W2","C","W1","W1","W2","S3","W3","W1","W1","W2","C","W1","C","S1","S2","S2","C","C","S1","S1","W1","S3","S2","W2","W1","W3","W1","W2","S2","W1","C","W2","C","S3","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,3],"hand":["S3","W1","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,1],"hand":["S2","W2","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 1575, 1656, NULL, 10, 10, 1, 'resigned', 1798327716065, 1584, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('bxzsggb', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S2","W1","S1","W2","S3","W1","W2","S2","W1","W1","W1","C","C","W2","W1","W3","C","C","C","C","W2","S1","S2","S1","W3","W1","W2","S3","S3","S2","W2","W2","W2","W1","W2","S3","W1","W1","W1","S1","S2","W3","W1","C","W3","S2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["S1","S3","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,2],"hand":["C","S2","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 1698, 1775, NULL, 10, 10, 0, 'resigned', 1798327716184, 1706, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('d8eyacv', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","S1","C","C","S2","W3","W1","W2","S3","S3","W1","W2","W2","W2","C","W1","S1","W1","C","C","W2","W1","S1","W2","S1","S2","S2","W3","W2","C","W3","W3","S1","S2","W2","W3","W1","S3","W2","W1","S2","W2","W1","C","S3","S2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,2],"hand":["C","W1","W1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["S2","S3","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 1814, 1893, NULL, 10, 10, 1, 'resigned', 1798327716302, 1824, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('weuwmfy', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W3","S2","W1","S1","C","W1","S2","W2","W2","W1","W1","C","W2","W3","W3","S1","S3","S3","S1","W1","W1","C","W1","W2","S2","C","W1","W2","W2","S1","W1","W1","W3","C","S2","S2","W2","W2","W1","C","S2","S2","W2","W2","S3","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["C","C","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["S1","S3","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 1941, 2024, NULL, 10, 10, 1, 'resigned', 1798327716433, 1954, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('6vfneyy', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["C","W2","W1","W2","S2","W3","C","W3","W3","W2","W2","S1","W2","W3","W1","W1","W1","C","W2","W1","W3","S1","S2","W2","W1","S2","W2","S3","C","W1","S2","W1","S1","S1","S3","C","S2","W2","W1","W1","S3","W1","C","S3","S1","S2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,3],"hand":["C","S3","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,1],"hand":["C","S2","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 2070, 2146, NULL, 10, 10, 0, 'resigned', 1798327716555, 2083, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('bu6e94e', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W3","W2","W2","W1","C","S3","S2","W1","C","S2","W2","W3","S3","W2","S2","W2","W1","W2","W2","W3","W1","S1","W3","W1","W1","S2","C","S2","W1","W2","S2","W2","W1","S3","W1","S1","S2","S1","S1","W1","C","S3","W2","S3","C","C"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,2],"hand":["C","C","S1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,2],"hand":["W1","W1","W3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 2201, 2278, NULL, 10, 10, 0, 'resigned', 1798327716687, 2215, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ymw3w4h', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","W2","W1","S3","W3","S2","S1","C","W1","W2","S1","C","S2","S1","S2","S3","W1","C","S2","W3","S2","W3","W1","W2","W1","S1","C","W1","W2","S2","W2","W2","W3","W2","W2","S3","W2","W1","C","W3","S3","S3","C","W1","W1","S1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[2,1],"hand":["C","S2","W1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,3],"hand":["C","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 2318, 2395, NULL, 10, 10, 1, 'resigned', 1798327716804, 2334, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('46z9m2r', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":null,"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S3","C","C","W2","C","C","S1","S2","W3","W1","W1","W3","S1","W1","S1","W1","S1","S2","W3","W2","W1","W1","C","S2","S2","W2","S3","S2","C","S1","S3","W2","W1","W3","W2","C","W1","S3","W1","W2","S3","W2","C","W2","W3","W1"],"discard":[],"robots":[{"life":5,"spin":"ccw","flips":[4,3],"hand":["S2","W1","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["S2","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 3532, 3867, NULL, 3, 3, 0, 'resigned', 1798327718276, 3843, NULL, 'pauses', 604800000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ee5nhfx', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":259200,"increment":0,"per_move":true},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S1","C","S1","S3","W1","W2","S1","W1","W1","S3","C","W2","W2","W3","S3","C","W1","W1","S2","W3","S1","W2","S3","S2","W3","W2","W2","S2","W1","S2","C","C","W1","W2","W1","S2","W3","W1","W3","W2","S2","S1","C","W1","W1","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["C","W2","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,1],"hand":["C","S2","S3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'waiting', true, 3970, 4023, 259204023, 3, 4, NULL, NULL, NULL, 4002, NULL, 'is_free', 2592000000, 3, 1, 259204023, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('27nsueu', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":false,"series":{"best_of":3,"wins":[0,0],"ties":0}},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","C","S2","S2","W1","S1","W1","W3","S1","S1","W1","W2","C","S2","W3","S3","W2","W2","C","W1","S2","C","S1","W1","S2","W2","W3","S3","W1","W1","S3","W1","C","W1","S2","C","W1","W2","W2","C","W3","W2","S1","W3","W2","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[2,1],"hand":["S2","S3","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["C","S3","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 4147, 4187, NULL, 3, 3, 1, 'resigned', 1798327718596, 4162, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('jn9awnt', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":false,"series":{"best_of":3,"wins":[1,0],"ties":0}},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","S2","W1","S1","W2","C","S3","S2","W2","C","W2","S2","W2","W1","W3","C","C","S3","W2","W2","W1","C","W1","C","S3","W2","S1","S3","W1","S2","S1","S1","C","S2","W3","W2","W1","W3","W3","W3","S2","W1","S2","W2","S1","C"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[2,1],"hand":["W1","W1","W1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,1],"hand":["S3","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'running', true, 5086, 5122, 915093, 2, 3, NULL, NULL, NULL, 5115, NULL, 'forfeits', 300000, NULL, 0, 915093, '27nsueu', NULL, NULL);
INSERT INTO public.games VALUES ('qbxeqsj', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S1","W1","S1","W3","C","S1","W1","S3","C","W1","W1","W1","W2","W3","S2","W2","W1","W3","W2","W1","W2","W1","S1","W3","C","C","C","W1","C","C","S2","W2","W1","S3","W2","S1","C","S2","S2","W1","W2","W2","W1","S2","W2","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,2],"hand":["S3","S3","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,3],"hand":["S2","S2","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 5315, 5418, NULL, 3, 3, 0, 'resigned', 1798327719827, 5396, NULL, 'forfeits', 300000, NULL, NULL, NULL, NULL, NULL, 'j3mxegd3');
INSERT INTO public.games VALUES ('n3tdgb3', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W3","S3","S3","W1","W1","W1","S2","W2","S1","C","S3","W2","W2","W2","S2","W1","C","S2","C","C","W2","S2","W1","S3","W2","S3","W1","W2","S2","W2","W2","W3","S1","S1","W1","C","W1","W1","C","C","C","W3","W2","W1","W1","S2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,3],"hand":["S1","S2","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,2],"hand":["S1","W1","W3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'running', true, 5469, 5536, 310477, 2, 3, NULL, NULL, NULL, 5528, NULL, 'forfeits', 300000, NULL, 0, 310477, NULL, NULL, 'j3mxegd3');
INSERT INTO public.logins VALUES ('SHA256:fzWDzapTLJlFbbNoP3ZImK4woz+0H9vNmf7dgYnh2vk', 'host', 'jcucrd9pggawn723');
INSERT INTO public.logins VALUES ('SHA256:cJs0+uS5TcfZrRObRqMhAu13Wm8r7wEan1fwjp5fGVs', 'ada', 'apdrebpfu3ef89nw');
INSERT INTO public.logins VALUES ('SHA256:G3Olh98deivCF5VGWT3+ZI9TAXFjyHOpWGZl5rbWmc8', 'bruno', 'dqc455xens7xh5r4');
INSERT INTO public.logins VALUES ('SHA256:aMTp2zBUHmPjsbt6knWQsf0O71IyCb+ynaAMccIkhG4', 'carla', 'guqu3bcpk57st48s');
INSERT INTO public.logins VALUES ('SHA256:RLErZ3oeR5jnP8yoY9+nlyD+bOUr/llBFvaj66fRkzc', 'dino', 'aqu3gfw34dp8n7rv');
INSERT INTO public.logins VALUES ('SHA256:G2d8l/ZDQ456f1xESojIh0TWBmi44hCihWXiOUBn7+4', 'elsa', 'aa3adaupng4pduzq');
INSERT INTO public.logins VALUES ('SHA256:ziSVham5HYR6cpxNcXffUWdi0IxaE/872uCXBojop0o', 'fulvio', 'd52ut8t74sw8fd3k');
INSERT INTO public.logins VALUES ('SHA256:D3qP9oBtTwFU3BmA/X3E98EWTm/KaiBWvHddjgHPc/4', 'gino', 't5ncz74v498djj2p');
INSERT INTO public.logins VALUES ('SHA256:IdgHVSUlSS2BFo7RI+CFHqS9+8GexwmIc7sGl+dHT9I', 'ilda', 'x76gg4vsgfv2zfg3');
INSERT INTO public.logins VALUES ('SHA256:n8G5hGuu80dXi/gsjvxCk6+SWug5iXEMCH4bp+aRvNg', 'lino', 'f3zz56umcpkerz3x');
INSERT INTO public.logins VALUES ('SHA256:DS0+uj7QKkJuE+8eE52CCeJBvFr2xkuS255WPQGnbgE', 'mara', '6tc9k79ayce88fbf');
INSERT INTO public.news VALUES ('6w8k7szkbfwegka7', 'aqu3gfw34dp8n7rv', 'challenged', 'guqu3bcpk57st48s', 'carla', 4054, NULL, 'x5v3s3mv', NULL, NULL, NULL);
INSERT INTO public.nodes VALUES ('5xv3dw7m7j6469th', 5080);
INSERT INTO public.progress VALUES ('aa3adaupng4pduzq', '{"version":1,"ladder":{"1":{"wins":0,"losses":1,"ties":0,"beaten":false}},"puzzle_rating":1054,"tried":{"000b3838":true},"last_daily":"2026-12-26","streak":1,"best_streak":1,"missed_daily":null,"shown_daily":null}', NULL);
INSERT INTO public.pulse VALUES (1, 5080, 1798327719489, 0);
INSERT INTO public.seats VALUES ('ju7bykk', 0, 'apdrebpfu3ef89nw', 'ada', 'program', 'rufus', 4, NULL, 660, 1798327715037, NULL, NULL, 60000, 4, NULL, NULL);
INSERT INTO public.seats VALUES ('ju7bykk', 1, 'dqc455xens7xh5r4', 'bruno', 'program', 'zola', 4, NULL, 648, 1798327715037, NULL, NULL, 60000, 4, NULL, NULL);
INSERT INTO public.seats VALUES ('e7tj945', 0, 'aqu3gfw34dp8n7rv', 'dino', 'program', 'rufus', 5, NULL, 698, 1798327715086, NULL, NULL, 60000, 3, NULL, NULL);
INSERT INTO public.seats VALUES ('e7tj945', 1, 'guqu3bcpk57st48s', 'carla', 'program', 'zola', 5, NULL, 691, 1798327715086, NULL, NULL, 60000, 3, NULL, NULL);
INSERT INTO public.seats VALUES ('yrkv5mk', 0, 'guqu3bcpk57st48s', 'carla', 'program', 'rufus', 5, NULL, 808, 1798327715193, NULL, NULL, 60000, 3, NULL, NULL);
INSERT INTO public.seats VALUES ('yrkv5mk', 1, 'apdrebpfu3ef89nw', 'ada', 'program', 'zola', 5, NULL, 825, 1798327715193, NULL, NULL, 60000, 3, NULL, NULL);
INSERT INTO public.seats VALUES ('zu4xvvw', 0, 'dqc455xens7xh5r4', 'bruno', 'program', 'rufus', 5, NULL, 869, 1798327715259, NULL, NULL, 60000, 4, NULL, NULL);
INSERT INTO public.seats VALUES ('zu4xvvw', 1, 'aa3adaupng4pduzq', 'elsa', 'program', 'zola', 5, NULL, 862, 1798327715259, NULL, NULL, 60000, 4, NULL, NULL);
INSERT INTO public.seats VALUES ('p43j398', 0, 'aa3adaupng4pduzq', 'elsa', 'program', 'rufus', 5, NULL, 993, 1798327715379, NULL, NULL, 60000, 3, NULL, NULL);
INSERT INTO public.seats VALUES ('p43j398', 1, 'apdrebpfu3ef89nw', 'ada', 'program', 'zola', 5, NULL, 1005, 1798327715379, NULL, NULL, 60000, 3, NULL, NULL);
INSERT INTO public.seats VALUES ('6fa7bgr', 0, 'dqc455xens7xh5r4', 'bruno', 'program', 'rufus', 5, NULL, 1083, 1798327715471, NULL, NULL, 60000, 4, NULL, NULL);
INSERT INTO public.seats VALUES ('6fa7bgr', 1, 'aqu3gfw34dp8n7rv', 'dino', 'program', 'zola', 4, NULL, 1076, 1798327715471, NULL, NULL, 60000, 4, NULL, NULL);
INSERT INTO public.seats VALUES ('pekfvjj', 0, 'apdrebpfu3ef89nw', 'ada', 'program', 'rufus', 5, NULL, 1285, 1798327715672, 1500, 1605, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('pekfvjj', 1, 'dqc455xens7xh5r4', 'bruno', 'program', 'zola', 5, NULL, 1277, 1798327715672, 1500, 1395, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('qt4g2rq', 0, 'apdrebpfu3ef89nw', 'ada', 'program', 'rufus', 5, NULL, 1427, 1798327715810, 1605, 1695, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('qt4g2rq', 1, 'guqu3bcpk57st48s', 'carla', 'program', 'zola', 5, NULL, 1416, 1798327715810, 1500, 1404, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('tn24vyw', 0, 'aqu3gfw34dp8n7rv', 'dino', 'program', 'zola', 5, NULL, 1548, 1798327715943, 1500, 1412, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('tn24vyw', 1, 'apdrebpfu3ef89nw', 'ada', 'program', 'rufus', 5, NULL, 1553, 1798327715943, 1695, 1773, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('r7hn8kb', 0, 'dqc455xens7xh5r4', 'bruno', 'program', 'zola', 5, NULL, 1667, 1798327716065, 1395, 1328, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('r7hn8kb', 1, 'apdrebpfu3ef89nw', 'ada', 'program', 'rufus', 5, NULL, 1676, 1798327716065, 1773, 1832, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('bxzsggb', 0, 'apdrebpfu3ef89nw', 'ada', 'program', 'rufus', 5, NULL, 1793, 1798327716184, 1832, 1884, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('bxzsggb', 1, 'guqu3bcpk57st48s', 'carla', 'program', 'zola', 5, NULL, 1787, 1798327716184, 1404, 1342, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('d8eyacv', 0, 'aqu3gfw34dp8n7rv', 'dino', 'program', 'zola', 5, NULL, 1906, 1798327716302, 1412, 1354, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('d8eyacv', 1, 'apdrebpfu3ef89nw', 'ada', 'program', 'rufus', 5, NULL, 1913, 1798327716302, 1884, 1932, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('weuwmfy', 0, 'dqc455xens7xh5r4', 'bruno', 'program', 'zola', 5, NULL, 2036, 1798327716433, 1328, 1283, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('weuwmfy', 1, 'apdrebpfu3ef89nw', 'ada', 'program', 'rufus', 5, NULL, 2042, 1798327716433, 1932, 1969, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('6vfneyy', 0, 'apdrebpfu3ef89nw', 'ada', 'program', 'rufus', 5, NULL, 2164, 1798327716555, 1969, 2004, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('6vfneyy', 1, 'guqu3bcpk57st48s', 'carla', 'program', 'zola', 5, NULL, 2158, 1798327716555, 1342, 1298, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('bu6e94e', 0, 'apdrebpfu3ef89nw', 'ada', 'program', 'rufus', 5, NULL, 2298, 1798327716687, 2004, 2036, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('bu6e94e', 1, 'aqu3gfw34dp8n7rv', 'dino', 'program', 'zola', 5, NULL, 2291, 1798327716687, 1354, 1312, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('ymw3w4h', 0, 'dqc455xens7xh5r4', 'bruno', 'program', 'zola', 5, NULL, 2408, 1798327716804, 1283, 1250, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('ymw3w4h', 1, 'apdrebpfu3ef89nw', 'ada', 'program', 'rufus', 5, NULL, 2420, 1798327716804, 2036, 2062, NULL, 10, NULL, NULL);
INSERT INTO public.seats VALUES ('46z9m2r', 0, NULL, '1', 'bot', 'briciola', 5, NULL, NULL, 1798327718276, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('46z9m2r', 1, 'aa3adaupng4pduzq', 'elsa', 'program', 'rufus', 5, NULL, 3881, 1798327718276, NULL, NULL, NULL, 3, NULL, NULL);
INSERT INTO public.seats VALUES ('ee5nhfx', 0, 'dqc455xens7xh5r4', 'bruno', 'program', 'zola', 5, NULL, 3970, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('ee5nhfx', 1, 'apdrebpfu3ef89nw', 'ada', 'program', 'rufus', 5, NULL, 3970, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('27nsueu', 0, 't5ncz74v498djj2p', 'gino', 'program', 'zola', 5, NULL, 4213, 1798327718596, NULL, NULL, NULL, 3, NULL, 'p5c67tmyjn542bjq');
INSERT INTO public.seats VALUES ('27nsueu', 1, 'd52ut8t74sw8fd3k', 'fulvio', 'program', 'rufus', 5, NULL, 4199, 1798327718596, NULL, NULL, NULL, 3, NULL, 'pebnv9ydnbp992rs');
INSERT INTO public.seats VALUES ('jn9awnt', 0, 'd52ut8t74sw8fd3k', 'fulvio', 'program', 'zola', 5, 'pebnv9ydnbp992rs', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('jn9awnt', 1, 't5ncz74v498djj2p', 'gino', 'program', 'rufus', 5, 'p5c67tmyjn542bjq', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('qbxeqsj', 0, 'f3zz56umcpkerz3x', 'lino', 'program', 'rufus', 5, NULL, 5434, 1798327719827, NULL, NULL, 60000, 3, NULL, NULL);
INSERT INTO public.seats VALUES ('qbxeqsj', 1, 'x76gg4vsgfv2zfg3', 'ilda', 'program', 'zola', 5, NULL, 5428, 1798327719827, NULL, NULL, 60000, 3, NULL, NULL);
INSERT INTO public.seats VALUES ('n3tdgb3', 0, '6tc9k79ayce88fbf', 'mara', 'program', 'rufus', 5, 'bt98kx8fq7umv6av', NULL, NULL, NULL, NULL, 60000, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('n3tdgb3', 1, 'f3zz56umcpkerz3x', 'lino', 'program', 'zola', 5, '4dvxh37quuphhfgx', NULL, NULL, NULL, NULL, 60000, 0, NULL, NULL);
INSERT INTO public.tournaments VALUES ('3h7jgugg', 'jcucrd9pggawn723', 'host', NULL, 'Autumn cup', 'swiss', 3, 60, 300, 5, false, true, true, 0, NULL, 1798327714700, 'finished', 3, 503, 'played', 1798327715510, NULL);
INSERT INTO public.tournaments VALUES ('j3mxegd3', 'jcucrd9pggawn723', 'host', '127.0.0.1', 'Winter cup', 'swiss', 3, 60, 300, 5, false, false, true, 0, NULL, 1798327719565, 'running', 2, 5288, NULL, NULL, '[[[0,2],[1,3]]]');
INSERT INTO public.visitors VALUES ('36xuq4w4bqjr8em7', '5xv3dw7m7j6469th', 'apdrebpfu3ef89nw', 'ada', 'program', 'SHA256:cJs0+uS5TcfZrRObRqMhAu13Wm8r7wEan1fwjp5fGVs', '127.0.0.1', 'rufus', 'cw', false, 3913, NULL, NULL, false, '127.0.0.1', NULL, 0, true, false, NULL, 1);
INSERT INTO public.visitors VALUES ('nmseuqaqq2sk4ap2', '5xv3dw7m7j6469th', 'dqc455xens7xh5r4', 'bruno', 'program', 'SHA256:G3Olh98deivCF5VGWT3+ZI9TAXFjyHOpWGZl5rbWmc8', '127.0.0.1', 'rufus', 'cw', false, 3946, NULL, NULL, false, '127.0.0.1', NULL, 0, true, false, NULL, 1);
INSERT INTO public.visitors VALUES ('pebnv9ydnbp992rs', '5xv3dw7m7j6469th', 'd52ut8t74sw8fd3k', 'fulvio', 'program', 'SHA256:ziSVham5HYR6cpxNcXffUWdi0IxaE/872uCXBojop0o', '127.0.0.1', 'rufus', 'cw', false, 4084, NULL, NULL, false, '127.0.0.1', NULL, 0, true, true, NULL, 2);
INSERT INTO public.visitors VALUES ('p5c67tmyjn542bjq', '5xv3dw7m7j6469th', 't5ncz74v498djj2p', 'gino', 'program', 'SHA256:D3qP9oBtTwFU3BmA/X3E98EWTm/KaiBWvHddjgHPc/4', '127.0.0.1', 'rufus', 'cw', false, 4116, NULL, NULL, false, '127.0.0.1', NULL, 0, true, true, NULL, 2);
INSERT INTO public.visitors VALUES ('c2c6kuwscvydkjsr', '5xv3dw7m7j6469th', 'jcucrd9pggawn723', 'host', 'program', 'SHA256:fzWDzapTLJlFbbNoP3ZImK4woz+0H9vNmf7dgYnh2vk', '127.0.0.1', 'rufus', 'cw', false, 5143, NULL, NULL, false, '127.0.0.1', NULL, 0, true, false, NULL, 1);
INSERT INTO public.visitors VALUES ('ksnrmyuvg8b979at', '5xv3dw7m7j6469th', 'x76gg4vsgfv2zfg3', 'ilda', 'program', 'SHA256:IdgHVSUlSS2BFo7RI+CFHqS9+8GexwmIc7sGl+dHT9I', '127.0.0.1', 'rufus', 'cw', false, 5183, NULL, NULL, false, '127.0.0.1', NULL, 0, true, false, NULL, 1);
INSERT INTO public.visitors VALUES ('4dvxh37quuphhfgx', '5xv3dw7m7j6469th', 'f3zz56umcpkerz3x', 'lino', 'program', 'SHA256:n8G5hGuu80dXi/gsjvxCk6+SWug5iXEMCH4bp+aRvNg', '127.0.0.1', 'rufus', 'cw', false, 5209, NULL, NULL, false, '127.0.0.1', NULL, 0, true, true, NULL, 2);
INSERT INTO public.visitors VALUES ('bt98kx8fq7umv6av', '5xv3dw7m7j6469th', '6tc9k79ayce88fbf', 'mara', 'program', 'SHA256:DS0+uj7QKkJuE+8eE52CCeJBvFr2xkuS255WPQGnbgE', '127.0.0.1', 'rufus', 'cw', false, 5237, NULL, NULL, false, '127.0.0.1', NULL, 0, true, true, NULL, 2);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.bans
    ADD CONSTRAINT bans_pkey PRIMARY KEY (target);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (account_id, blocked_id);
ALTER TABLE ONLY public.bouts
    ADD CONSTRAINT bouts_pkey PRIMARY KEY (code, number);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.daily_solves
    ADD CONSTRAINT daily_solves_pkey PRIMARY KEY (day, account_id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (code, number);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT link_codes_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT link_codes_pkey PRIMARY KEY (account_id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT logins_pkey PRIMARY KEY (fingerprint, login);
ALTER TABLE ONLY public.news
    ADD CONSTRAINT news_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.progress
    ADD CONSTRAINT progress_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.pulse
    ADD CONSTRAINT pulse_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.remarks
    ADD CONSTRAINT remarks_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.visitors
    ADD CONSTRAINT visitors_pkey PRIMARY KEY (id);
CREATE INDEX ix_accounts_leaderboard ON public.accounts USING btree (settled, rating);
CREATE INDEX ix_accounts_look ON public.accounts USING btree (look);
CREATE INDEX ix_accounts_lower_look ON public.accounts USING btree (lower_look);
CREATE INDEX ix_accounts_rating ON public.accounts USING btree (rating);
CREATE INDEX ix_blocks_blocked_id ON public.blocks USING btree (blocked_id);
CREATE INDEX ix_bouts_game_id ON public.bouts USING btree (game_id);
CREATE INDEX ix_bouts_outcome ON public.bouts USING btree (code, outcome);
CREATE INDEX ix_challenges_expires_at ON public.challenges USING btree (expires_at);
CREATE INDEX ix_challenges_host_id ON public.challenges USING btree (host_id);
CREATE INDEX ix_challenges_network ON public.challenges USING btree (network);
CREATE INDEX ix_challenges_posted ON public.challenges USING btree (posted, made_at);
CREATE INDEX ix_challenges_target_id ON public.challenges USING btree (target_id);
CREATE INDEX ix_daily_solves_account_id ON public.daily_solves USING btree (account_id);
CREATE INDEX ix_entrants_player_id ON public.entrants USING btree (player_id);
CREATE INDEX ix_games_break_at ON public.games USING btree (break_at);
CREATE INDEX ix_games_due_at ON public.games USING btree (due_at);
CREATE INDEX ix_games_listed ON public.games USING btree (status, started_at);
CREATE INDEX ix_games_status ON public.games USING btree (status, touched_at);
CREATE INDEX ix_games_unplayed_at ON public.games USING btree (unplayed_at);
CREATE INDEX ix_logins_account_id ON public.logins USING btree (account_id);
CREATE INDEX ix_news_made_at ON public.news USING btree (made_at);
CREATE INDEX ix_news_other_id ON public.news USING btree (other_id);
CREATE INDEX ix_news_player_id ON public.news USING btree (player_id);
CREATE INDEX ix_pairings_network ON public.pairings USING btree (network);
CREATE INDEX ix_pairings_player_id ON public.pairings USING btree (player_id);
CREATE INDEX ix_progress_expires_at ON public.progress USING btree (expires_at);
CREATE INDEX ix_seats_holder_id ON public.seats USING btree (holder_id);
CREATE INDEX ix_seats_player ON public.seats USING btree (player_id, ended_utc);
CREATE INDEX ix_tournaments_host_id ON public.tournaments USING btree (host_id);
CREATE INDEX ix_tournaments_stage ON public.tournaments USING btree (stage, ended_utc);
CREATE INDEX ix_visitors_listed ON public.visitors USING btree (activity, arrived_at);
CREATE INDEX ix_visitors_name ON public.visitors USING btree (name);
CREATE INDEX ix_visitors_node_id ON public.visitors USING btree (node_id);
CREATE INDEX ix_visitors_player_id ON public.visitors USING btree (player_id);
CREATE INDEX ix_visitors_waiting_at ON public.visitors USING btree (waiting_at);
CREATE INDEX ix_visitors_watched_game ON public.visitors USING btree (watched_game);
ALTER TABLE ONLY public.bouts
    ADD CONSTRAINT bouts_code_fkey FOREIGN KEY (code) REFERENCES public.tournaments(code);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_code_fkey FOREIGN KEY (code) REFERENCES public.tournaments(code);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT link_codes_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT logins_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);

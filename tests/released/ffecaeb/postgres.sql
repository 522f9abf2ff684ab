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
    program boolean NOT NULL
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.bans (
    target text NOT NULL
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
    ended_utc bigint
);
CREATE TABLE public.invitations (
    host_id text NOT NULL,
    code text NOT NULL,
    challenged_id text,
    seconds integer,
    increment integer,
    rated boolean NOT NULL,
    watchable boolean NOT NULL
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
CREATE TABLE public.nodes (
    id text NOT NULL,
    seen_at bigint NOT NULL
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
    wants_rematch boolean NOT NULL,
    rating_before integer,
    rating_after integer
);
CREATE TABLE public.visitors (
    id text NOT NULL,
    node_id text NOT NULL,
    player_id text NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    rating integer,
    fingerprint text,
    address text NOT NULL,
    rat text NOT NULL,
    spin text NOT NULL,
    watching boolean NOT NULL,
    arrived_at bigint NOT NULL,
    waiting_at bigint,
    dismissal text
);
INSERT INTO public.accounts VALUES
	('gv9qvckpsx4p4h2r', 'ada', 'ada', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}', 31.863854681733393, 6.536294009013463, 1775, 8, 2, 0, true),
	('y87vuz5998jz5czy', 'elsa', 'elsa', '{"version": 1, "language": "it", "theme": "dark", "pace": "normal", "rat": "zola", "spin": "ccw", "ascii_only": false, "previews": true, "bell": true, "hand_over": true, "text_mode": false, "newcomer": true}', 25, 8.333333333333334, NULL, 0, 0, 0, false),
	('wewfntsvppmjka67', 'marco', 'marco', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}', 25, 8.333333333333334, NULL, 0, 0, 0, false),
	('hxrrnp59bjzrfgmm', 'mаrco', 'mаrco', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}', 25, 8.333333333333334, NULL, 0, 0, 0, false),
	('ff4fcxu2urmbjq95', 'mallory', 'mallory', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}', 25, 8.333333333333334, NULL, 0, 0, 0, false),
	('y3ckvubw44p3q624', 'bruno', 'bruno', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}', 19.551495257488654, 7.090016277967783, 1282, 1, 5, 0, true),
	('uh7nn97mp3eqht9r', 'carla', 'carla', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}', 22.620364253695943, 7.357308326346786, 1405, 1, 3, 0, true),
	('grqcfr3sw6txdgar', 'dino', 'dino', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}', 22.77686376197156, 8.010770362331568, 1411, 0, 1, 0, true),
	('vwjrd6aa2mn7t6ru', 'gino', 'gino', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}', 25, 8.333333333333334, NULL, 0, 0, 0, false),
	('79y89jarqwm34fe5', 'ilda', 'ilda', '{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}', 25, 8.333333333333334, NULL, 0, 0, 0, false);
INSERT INTO public.alembic_version VALUES
	('0001');
INSERT INTO public.bans VALUES
	('SHA256:Z8fl7ns8zppCsbPGT4jUX7nl1zf5AVAx4zk9L7i9HrM'),
	('192.0.2.0/24');
INSERT INTO public.entries VALUES
	('gwbudz8', 0, '{"kind":"move","seat":0,"at":35,"action":"play W1 5"}'),
	('gwbudz8', 1, '{"kind":"move","seat":1,"at":49,"action":"draw"}'),
	('gwbudz8', 2, '{"kind":"move","seat":0,"at":63,"action":"rotate"}'),
	('gwbudz8', 3, '{"kind":"move","seat":1,"at":71,"action":"draw"}'),
	('gwbudz8', 4, '{"kind":"move","seat":0,"at":79,"action":"play W1 5"}'),
	('gwbudz8', 5, '{"kind":"move","seat":1,"at":88,"action":"play W1 5"}'),
	('gwbudz8', 6, '{"kind":"move","seat":0,"at":96,"action":"rotate"}'),
	('gwbudz8', 7, '{"kind":"move","seat":1,"at":104,"action":"draw"}'),
	('gwbudz8', 8, '{"kind":"move","seat":0,"at":110,"action":"play W3 5"}'),
	('gwbudz8', 9, '{"kind":"move","seat":1,"at":117,"action":"play W3 1"}'),
	('gwbudz8', 10, '{"kind":"move","seat":0,"at":123,"action":"rotate"}'),
	('gwbudz8', 11, '{"kind":"move","seat":1,"at":130,"action":"draw"}'),
	('gwbudz8', 12, '{"kind":"move","seat":0,"at":135,"action":"draw"}'),
	('gwbudz8', 13, '{"kind":"move","seat":1,"at":142,"action":"draw"}'),
	('gwbudz8', 14, '{"kind":"move","seat":0,"at":152,"action":"draw"}'),
	('gwbudz8', 15, '{"kind":"move","seat":1,"at":159,"action":"draw"}'),
	('gwbudz8', 16, '{"kind":"move","seat":0,"at":165,"action":"play W2 5"}'),
	('gwbudz8', 17, '{"kind":"move","seat":1,"at":172,"action":"play W2 1"}'),
	('gwbudz8', 18, '{"kind":"move","seat":0,"at":178,"action":"rotate"}'),
	('gwbudz8', 19, '{"kind":"move","seat":1,"at":188,"action":"draw"}'),
	('gwbudz8', 20, '{"kind":"move","seat":0,"at":195,"action":"draw"}'),
	('gwbudz8', 21, '{"kind":"move","seat":1,"at":199,"action":"draw"}'),
	('gwbudz8', 22, '{"kind":"move","seat":0,"at":203,"action":"draw"}'),
	('gwbudz8', 23, '{"kind":"move","seat":1,"at":209,"action":"play W1 5"}'),
	('gwbudz8', 24, '{"kind":"move","seat":0,"at":214,"action":"draw"}'),
	('gwbudz8', 25, '{"kind":"move","seat":1,"at":217,"action":"rotate"}'),
	('gwbudz8', 26, '{"kind":"move","seat":0,"at":221,"action":"draw"}'),
	('gwbudz8', 27, '{"kind":"move","seat":1,"at":225,"action":"rotate"}'),
	('gwbudz8', 28, '{"kind":"move","seat":0,"at":230,"action":"draw"}'),
	('gwbudz8', 29, '{"kind":"move","seat":1,"at":235,"action":"draw"}'),
	('gwbudz8', 30, '{"kind":"move","seat":0,"at":239,"action":"draw"}'),
	('gwbudz8', 31, '{"kind":"move","seat":1,"at":245,"action":"draw"}'),
	('gwbudz8', 32, '{"kind":"move","seat":0,"at":249,"action":"draw"}'),
	('gwbudz8', 33, '{"kind":"move","seat":1,"at":253,"action":"draw"}'),
	('gwbudz8', 34, '{"kind":"move","seat":0,"at":257,"action":"draw"}'),
	('gwbudz8', 35, '{"kind":"move","seat":1,"at":260,"action":"draw"}'),
	('gwbudz8', 36, '{"kind":"move","seat":0,"at":265,"action":"play W3 1"}'),
	('gwbudz8', 37, '{"kind":"move","seat":1,"at":270,"action":"play W2 5"}'),
	('gwbudz8', 38, '{"kind":"move","seat":0,"at":275,"action":"rotate"}'),
	('afetvp7', 0, '{"kind":"move","seat":0,"at":17,"action":"play W3 5"}'),
	('afetvp7', 1, '{"kind":"move","seat":1,"at":24,"action":"play W2 5"}'),
	('afetvp7', 2, '{"kind":"move","seat":0,"at":29,"action":"rotate"}'),
	('afetvp7', 3, '{"kind":"move","seat":1,"at":37,"action":"draw"}'),
	('afetvp7', 4, '{"kind":"move","seat":0,"at":43,"action":"draw"}'),
	('afetvp7', 5, '{"kind":"move","seat":1,"at":49,"action":"play W1 5"}'),
	('afetvp7', 6, '{"kind":"move","seat":0,"at":57,"action":"draw"}'),
	('afetvp7', 7, '{"kind":"move","seat":1,"at":63,"action":"rotate"}'),
	('afetvp7', 8, '{"kind":"move","seat":0,"at":73,"action":"draw"}'),
	('afetvp7', 9, '{"kind":"move","seat":1,"at":79,"action":"draw"}'),
	('afetvp7', 10, '{"kind":"resign","seat":1,"at":85}'),
	('awak5r4', 0, '{"kind":"move","seat":0,"at":15,"action":"play W3 5"}'),
	('awak5r4', 1, '{"kind":"move","seat":1,"at":23,"action":"play W2 5"}'),
	('awak5r4', 2, '{"kind":"move","seat":0,"at":28,"action":"rotate"}'),
	('awak5r4', 3, '{"kind":"move","seat":1,"at":35,"action":"draw"}'),
	('awak5r4', 4, '{"kind":"move","seat":0,"at":40,"action":"play W3 1"}'),
	('awak5r4', 5, '{"kind":"move","seat":1,"at":43,"action":"draw"}'),
	('awak5r4', 6, '{"kind":"move","seat":0,"at":51,"action":"rotate"}'),
	('awak5r4', 7, '{"kind":"move","seat":1,"at":58,"action":"draw"}'),
	('awak5r4', 8, '{"kind":"move","seat":0,"at":62,"action":"draw"}'),
	('awak5r4', 9, '{"kind":"move","seat":1,"at":70,"action":"play W1 1"}'),
	('awak5r4', 10, '{"kind":"resign","seat":1,"at":78}'),
	('z3tb4ks', 0, '{"kind":"move","seat":0,"at":22,"action":"play W2 5"}'),
	('z3tb4ks', 1, '{"kind":"move","seat":1,"at":30,"action":"play W1 5"}'),
	('z3tb4ks', 2, '{"kind":"move","seat":0,"at":36,"action":"rotate"}'),
	('z3tb4ks', 3, '{"kind":"move","seat":1,"at":49,"action":"play W2 1"}'),
	('z3tb4ks', 4, '{"kind":"move","seat":0,"at":57,"action":"play W3 5"}'),
	('z3tb4ks', 5, '{"kind":"move","seat":1,"at":63,"action":"rotate"}'),
	('z3tb4ks', 6, '{"kind":"move","seat":0,"at":71,"action":"draw"}'),
	('z3tb4ks', 7, '{"kind":"move","seat":1,"at":79,"action":"draw"}'),
	('z3tb4ks', 8, '{"kind":"move","seat":0,"at":89,"action":"play W2 5"}'),
	('z3tb4ks', 9, '{"kind":"move","seat":1,"at":95,"action":"play W1 1"}'),
	('z3tb4ks', 10, '{"kind":"resign","seat":0,"at":102}'),
	('vu325kn', 0, '{"kind":"move","seat":0,"at":15,"action":"play W2 5"}'),
	('vu325kn', 1, '{"kind":"move","seat":1,"at":22,"action":"play W3 5"}'),
	('vu325kn', 2, '{"kind":"move","seat":0,"at":25,"action":"rotate"}'),
	('vu325kn', 3, '{"kind":"move","seat":1,"at":35,"action":"draw"}'),
	('vu325kn', 4, '{"kind":"move","seat":0,"at":39,"action":"play W2 5"}'),
	('vu325kn', 5, '{"kind":"move","seat":1,"at":44,"action":"draw"}'),
	('vu325kn', 6, '{"kind":"move","seat":0,"at":47,"action":"rotate"}'),
	('vu325kn', 7, '{"kind":"move","seat":1,"at":52,"action":"play W1 1"}'),
	('vu325kn', 8, '{"kind":"move","seat":0,"at":56,"action":"draw"}'),
	('vu325kn', 9, '{"kind":"move","seat":1,"at":60,"action":"rotate"}'),
	('vu325kn', 10, '{"kind":"resign","seat":0,"at":64}'),
	('u4w9jp7', 0, '{"kind":"move","seat":0,"at":14,"action":"play W1 5"}'),
	('u4w9jp7', 1, '{"kind":"move","seat":1,"at":23,"action":"play W1 5"}'),
	('u4w9jp7', 2, '{"kind":"move","seat":0,"at":27,"action":"rotate"}'),
	('u4w9jp7', 3, '{"kind":"move","seat":1,"at":34,"action":"draw"}'),
	('u4w9jp7', 4, '{"kind":"move","seat":0,"at":39,"action":"play W1 5"}'),
	('u4w9jp7', 5, '{"kind":"move","seat":1,"at":44,"action":"play W2 1"}'),
	('u4w9jp7', 6, '{"kind":"move","seat":0,"at":50,"action":"rotate"}'),
	('u4w9jp7', 7, '{"kind":"move","seat":1,"at":56,"action":"rotate"}'),
	('u4w9jp7', 8, '{"kind":"move","seat":0,"at":61,"action":"play W3 5"}'),
	('u4w9jp7', 9, '{"kind":"move","seat":1,"at":66,"action":"draw"}'),
	('u4w9jp7', 10, '{"kind":"resign","seat":1,"at":72}'),
	('uym67em', 0, '{"kind":"move","seat":0,"at":15,"action":"play W1 5"}'),
	('uym67em', 1, '{"kind":"move","seat":1,"at":24,"action":"play W1 5"}'),
	('uym67em', 2, '{"kind":"move","seat":0,"at":28,"action":"rotate"}'),
	('uym67em', 3, '{"kind":"move","seat":1,"at":35,"action":"play W1 5"}'),
	('uym67em', 4, '{"kind":"move","seat":0,"at":39,"action":"play W3 1"}'),
	('uym67em', 5, '{"kind":"move","seat":1,"at":45,"action":"rotate"}'),
	('uym67em', 6, '{"kind":"move","seat":0,"at":50,"action":"draw"}'),
	('uym67em', 7, '{"kind":"move","seat":1,"at":53,"action":"play W3 5"}'),
	('uym67em', 8, '{"kind":"move","seat":0,"at":58,"action":"draw"}'),
	('uym67em', 9, '{"kind":"move","seat":1,"at":63,"action":"rotate"}'),
	('uym67em', 10, '{"kind":"resign","seat":0,"at":68}'),
	('beebtzf', 0, '{"kind":"move","seat":0,"at":4,"action":"play W1 5"}'),
	('beebtzf', 1, '{"kind":"move","seat":1,"at":10,"action":"play W1 5"}'),
	('beebtzf', 2, '{"kind":"move","seat":0,"at":14,"action":"rotate"}'),
	('beebtzf', 3, '{"kind":"move","seat":1,"at":20,"action":"draw"}'),
	('beebtzf', 4, '{"kind":"move","seat":0,"at":24,"action":"draw"}'),
	('beebtzf', 5, '{"kind":"move","seat":1,"at":28,"action":"play W2 5"}'),
	('beebtzf', 6, '{"kind":"move","seat":0,"at":31,"action":"draw"}'),
	('beebtzf', 7, '{"kind":"move","seat":1,"at":35,"action":"rotate"}'),
	('beebtzf', 8, '{"kind":"move","seat":0,"at":40,"action":"play W1 1"}'),
	('beebtzf', 9, '{"kind":"move","seat":1,"at":43,"action":"draw"}'),
	('beebtzf', 10, '{"kind":"resign","seat":0,"at":46}'),
	('wsfmd8g', 0, '{"kind":"move","seat":0,"at":9,"action":"play W1 5"}'),
	('wsfmd8g', 1, '{"kind":"move","seat":1,"at":13,"action":"draw"}'),
	('wsfmd8g', 2, '{"kind":"move","seat":0,"at":17,"action":"rotate"}'),
	('wsfmd8g', 3, '{"kind":"move","seat":1,"at":22,"action":"draw"}'),
	('wsfmd8g', 4, '{"kind":"move","seat":0,"at":27,"action":"play W1 5"}'),
	('wsfmd8g', 5, '{"kind":"move","seat":1,"at":32,"action":"play W1 5"}'),
	('wsfmd8g', 6, '{"kind":"move","seat":0,"at":39,"action":"rotate"}'),
	('wsfmd8g', 7, '{"kind":"move","seat":1,"at":45,"action":"draw"}'),
	('wsfmd8g', 8, '{"kind":"move","seat":0,"at":49,"action":"play W3 5"}'),
	('wsfmd8g', 9, '{"kind":"move","seat":1,"at":53,"action":"draw"}'),
	('wsfmd8g', 10, '{"kind":"resign","seat":1,"at":58}'),
	('e3cdwed', 0, '{"kind":"move","seat":0,"at":8,"action":"play W1 5"}'),
	('e3cdwed', 1, '{"kind":"move","seat":1,"at":11,"action":"play W2 5"}'),
	('e3cdwed', 2, '{"kind":"move","seat":0,"at":15,"action":"rotate"}'),
	('e3cdwed', 3, '{"kind":"move","seat":1,"at":20,"action":"draw"}'),
	('e3cdwed', 4, '{"kind":"move","seat":0,"at":27,"action":"draw"}'),
	('e3cdwed', 5, '{"kind":"move","seat":1,"at":32,"action":"draw"}'),
	('e3cdwed', 6, '{"kind":"move","seat":0,"at":36,"action":"play W1 5"}'),
	('e3cdwed', 7, '{"kind":"move","seat":1,"at":40,"action":"draw"}'),
	('e3cdwed', 8, '{"kind":"move","seat":0,"at":44,"action":"rotate"}'),
	('e3cdwed', 9, '{"kind":"move","seat":1,"at":50,"action":"rotate"}'),
	('e3cdwed', 10, '{"kind":"resign","seat":0,"at":57}'),
	('pqs584c', 0, '{"kind":"move","seat":0,"at":13,"action":"play W2 5"}'),
	('pqs584c', 1, '{"kind":"move","seat":1,"at":18,"action":"play W1 5"}'),
	('pqs584c', 2, '{"kind":"resign","seat":0,"at":22}'),
	('43gtk6v', 0, '{"kind":"resign","seat":0,"at":15}'),
	('hj4d2eg', 0, '{"kind":"move","seat":0,"at":8,"action":"play W1 5"}'),
	('hj4d2eg', 1, '{"kind":"move","seat":1,"at":11,"action":"play W1 5"}'),
	('hj4d2eg', 2, '{"kind":"move","seat":0,"at":14,"action":"rotate"}'),
	('hj4d2eg', 3, '{"kind":"move","seat":1,"at":18,"action":"play W2 5"}'),
	('hj4d2eg', 4, '{"kind":"move","seat":0,"at":21,"action":"play W1 5"}'),
	('hj4d2eg', 5, '{"kind":"move","seat":1,"at":25,"action":"rotate"}'),
	('hj4d2eg', 6, '{"kind":"move","seat":0,"at":30,"action":"draw"}'),
	('hj4d2eg', 7, '{"kind":"move","seat":1,"at":34,"action":"draw"}'),
	('hj4d2eg', 8, '{"kind":"move","seat":0,"at":36,"action":"play W2 1"}'),
	('hj4d2eg', 9, '{"kind":"move","seat":1,"at":39,"action":"play W1 5"}'),
	('hj4d2eg', 10, '{"kind":"move","seat":0,"at":42,"action":"rotate"}'),
	('hj4d2eg', 11, '{"kind":"move","seat":1,"at":45,"action":"draw"}'),
	('u9xn873', 0, '{"kind":"move","seat":0,"at":310,"action":"play W3 1"}'),
	('u9xn873', 1, '{"kind":"move","seat":1,"at":318,"action":"draw"}'),
	('u9xn873', 2, '{"kind":"move","seat":0,"at":622,"action":"rotate"}'),
	('u9xn873', 3, '{"kind":"move","seat":1,"at":625,"action":"draw"}'),
	('u9xn873', 4, '{"kind":"move","seat":0,"at":929,"action":"draw"}'),
	('u9xn873', 5, '{"kind":"move","seat":1,"at":932,"action":"play W3 1"}'),
	('u9xn873', 6, '{"kind":"move","seat":0,"at":1234,"action":"draw"}'),
	('mmd65kh', 0, '{"kind":"move","seat":0,"at":309,"action":"play W2 1"}'),
	('mmd65kh', 1, '{"kind":"move","seat":1,"at":317,"action":"play W1 5"}'),
	('mmd65kh', 2, '{"kind":"move","seat":0,"at":621,"action":"rotate"}'),
	('mmd65kh', 3, '{"kind":"move","seat":1,"at":625,"action":"draw"}'),
	('mmd65kh', 4, '{"kind":"move","seat":0,"at":927,"action":"play W3 5"}'),
	('mmd65kh', 5, '{"kind":"move","seat":1,"at":930,"action":"draw"}'),
	('mmd65kh', 6, '{"kind":"move","seat":0,"at":1233,"action":"rotate"}'),
	('agm8e52', 0, '{"kind":"move","seat":0,"at":12,"action":"play W1 5"}'),
	('agm8e52', 1, '{"kind":"move","seat":1,"at":15,"action":"play W1 5"}'),
	('agm8e52', 2, '{"kind":"move","seat":0,"at":18,"action":"rotate"}'),
	('agm8e52', 3, '{"kind":"move","seat":1,"at":22,"action":"play W2 5"}'),
	('agm8e52', 4, '{"kind":"move","seat":0,"at":25,"action":"play W2 5"}'),
	('agm8e52', 5, '{"kind":"move","seat":1,"at":28,"action":"rotate"}'),
	('agm8e52', 6, '{"kind":"move","seat":0,"at":31,"action":"draw"}'),
	('agm8e52', 7, '{"kind":"move","seat":1,"at":34,"action":"draw"}'),
	('agm8e52', 8, '{"kind":"move","seat":0,"at":36,"action":"draw"}'),
	('agm8e52', 9, '{"kind":"move","seat":1,"at":39,"action":"play W3 5"}'),
	('agm8e52', 10, '{"kind":"move","seat":0,"at":41,"action":"draw"}');
INSERT INTO public.games VALUES
	('gwbudz8', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S3","W1","W3","S1","S2","S2","W2","W2","S3","C","W1","S1","S3","S1","S1","S1","C","S2","C","C","W3","W2","W1","S2","S2","W2","S2","W2","W2","S3","W1","W1","C","W1","W3","W2","W3","W2","W1","S3","C","W2","W1","W1","W2","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,1],"hand":["W1","W1","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["C","C","S2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 1989, 2271, NULL, 39, 39, 0, 'destroyed', 1798182433876),
	('afetvp7', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","S3","C","W1","S3","C","S1","W1","W1","W3","W2","W3","S1","W3","S3","W2","W2","W1","W2","W1","W2","W2","C","C","S1","S2","S2","C","W2","W1","S1","W1","S2","W1","W1","S2","W1","S1","W2","C","W3","S2","C","W2","W1","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["S2","S3","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["C","S2","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 2667, 2758, NULL, 11, 11, 0, 'resigned', 1798182434363),
	('awak5r4', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S2","C","W1","S3","S1","C","W3","W1","S2","W1","S3","S1","S1","C","W2","W1","W1","W2","W2","S3","S1","W1","C","W1","W3","W2","W2","W1","W1","S2","W2","C","S2","S1","C","W2","W1","W3","W1","S2","W1","C","S2","W2","W2","C"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["S3","W3","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["S2","S3","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 3166, 3251, NULL, 11, 11, 0, 'resigned', 1798182434856),
	('z3tb4ks', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W2","W1","S1","W2","W2","S2","S3","S2","W1","W3","S3","W1","W2","S1","W1","C","W2","S2","W2","S2","W3","C","W3","W1","C","C","W3","W2","W1","W1","C","C","S2","S3","W1","S2","S2","W1","S1","C","C","S3","W1","S3","W2","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,2],"hand":["S1","W2","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,2],"hand":["S1","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 3648, 3757, NULL, 11, 11, 1, 'resigned', 1798182435362),
	('vu325kn', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S2","W1","W3","S2","W1","W1","W1","W3","W2","W2","W3","W1","C","S2","W2","S3","S1","C","W1","C","S2","S2","W2","C","S1","C","S3","W2","W2","S3","S3","C","W1","W1","W2","S2","W1","W2","W3","S1","S1","W1","S2","W1","W1","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,2],"hand":["C","W2","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["C","S1","W3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 4118, 4186, NULL, 11, 11, 1, 'resigned', 1798182435791),
	('u4w9jp7', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W2","W2","S1","W3","S3","W3","W1","W2","S1","S2","W2","S2","W1","W1","C","C","W2","W2","W2","S3","S3","W2","C","S1","C","W1","S1","S2","W1","W3","S3","C","S1","S2","W1","C","C","W3","W1","S2","W1","S2","W2","S2","W1","W2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[2,1],"hand":["W1","W1","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,3],"hand":["C","S3","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 4549, 4627, NULL, 11, 11, 0, 'resigned', 1798182436232),
	('uym67em', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["C","S1","W2","W3","W1","S3","S2","C","W2","W1","S2","C","W3","S2","S1","S2","S3","C","S2","W2","S1","W2","W2","W1","S3","S1","S2","W2","W1","W2","W1","W1","W1","C","W3","C","W2","C","W2","S1","C","W2","W1","S3","W1","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["S2","W1","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[2,1],"hand":["W1","W1","W3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 4990, 5063, NULL, 11, 11, 1, 'resigned', 1798182436668),
	('beebtzf', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W2","S2","W1","W2","W1","W3","C","C","S3","W1","W1","C","W3","C","S2","S2","W2","W2","W1","W1","W2","W2","W2","W1","W2","S1","W3","S2","S1","W3","W2","S1","S1","S1","S3","W3","W2","C","S3","S3","S2","W1","S3","W1","S2","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["C","S2","W1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["C","C","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 5420, 5475, NULL, 11, 11, 1, 'resigned', 1798182437080),
	('wsfmd8g', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S1","W1","S1","W2","C","S2","S2","W3","W1","S3","W3","W2","S2","C","W1","S2","C","W1","C","S1","S2","S3","W1","W1","C","C","W3","W2","W1","W2","W1","W1","S3","W2","S2","W2","W2","C","S3","S1","W2","S2","W2","W3","W1","W2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,2],"hand":["W1","W1","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,2],"hand":["C","S1","S3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 5841, 5906, NULL, 11, 11, 0, 'resigned', 1798182437511),
	('e3cdwed', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S2","W1","S1","W2","W2","W1","C","S1","W1","W1","W1","W3","W3","W2","S2","S2","W2","S3","S1","C","S3","S3","W1","W2","C","W1","W3","W3","C","W1","W1","W2","S2","S2","W1","S2","W2","W2","S1","S3","C","W1","S1","C","W2","W3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,2],"hand":["C","S3","W1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,3],"hand":["C","S2","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 6269, 6331, NULL, 11, 11, 1, 'resigned', 1798182437936),
	('pqs584c', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","S1","S2","S3","C","S3","S1","W1","S1","W2","S1","S2","W3","S2","W1","W2","W2","S2","W1","W1","W2","W3","S2","W3","S3","C","S1","W1","C","W2","C","C","W1","W2","W2","S2","W3","S3","W1","C","W2","C","S2","C","W1","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,1],"hand":["S3","W2","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[2,1],"hand":["W1","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'over', true, 6702, 6727, NULL, 3, 3, 1, 'resigned', 1798182438332),
	('43gtk6v', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","C","C","W2","W1","W2","W3","S2","W2","S2","W2","W2","W3","W2","W2","W3","S2","W1","S1","W3","S3","S2","S3","S2","S3","C","S3","C","S1","S3","W1","W1","W2","S1","C","W2","W1","W1","W1","W1","W1","S2","W1","C","S1","W3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,2],"hand":["C","C","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,2],"hand":["S1","S2","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'void', true, 7124, 7145, NULL, 1, 1, NULL, 'void', 1798182438750),
	('hj4d2eg', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W2","W1","W3","C","C","W1","C","S2","C","W2","S1","S3","W2","W1","W3","S1","C","S3","W1","W3","S2","W2","S3","W2","S2","S1","W2","S1","W1","S2","C","W2","W1","W1","W2","C","W2","S2","W3","W1","S3","W3","S1","C","W1","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,2],"hand":["S2","W1","W1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[2,1],"hand":["S2","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'deserted', true, 7527, 7583, 967548, 12, 13, NULL, NULL, NULL),
	('u9xn873', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":null,"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S1","W3","S2","W2","S1","W3","W2","W1","W1","C","W1","S1","S1","W1","C","S2","W2","W2","S2","W2","C","S3","W3","S3","W2","W1","C","W1","S3","W1","W1","W1","W3","S3","W1","S3","S1","W1","C","W2","S2","W2","S2","W1","W2","W2"],"discard":[],"robots":[{"life":5,"spin":"ccw","flips":[3,2],"hand":["C","S2","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"ccw","flips":[3,1],"hand":["C","C","S2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'kept', true, 7896, 9139, NULL, 7, 8, NULL, NULL, NULL),
	('mmd65kh', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":null,"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["C","W1","C","W1","W1","S2","S2","W2","W3","S2","W2","W2","S3","W2","W1","S3","S3","W1","W1","C","S1","S1","S2","W1","S1","C","S3","W3","C","W2","W2","S2","S3","W1","C","W1","W2","C","W1","C","W1","W2","S2","S1","W2","W3"],"discard":[],"robots":[{"life":5,"spin":"ccw","flips":[4,2],"hand":["W2","W3","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["S1","S2","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'kept', true, 9451, 10694, NULL, 7, 8, NULL, NULL, NULL),
	('z5zcu5m', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":null,"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S2","W1","C","W1","W1","S3","W2","S1","C","W2","W1","W3","C","W1","W2","S1","S2","S3","S2","W3","W1","S1","W1","W1","S1","S2","S2","C","W2","W3","W1","W2","C","W2","W1","W2","C","W2","S2","W3","W2","W1","S1","S2","C","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[2,1],"hand":["C","S3","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,1],"hand":["S3","W1","W3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'running', true, 11061, 11061, NULL, 0, 1, NULL, NULL, NULL),
	('agm8e52', '{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S1","W3","C","C","W1","S2","W3","C","S1","S3","W3","W2","W2","W1","W1","W2","S1","S1","S3","S2","S2","W2","S2","C","C","S2","W1","W1","W2","W2","C","S2","S3","S3","W3","S3","W2","W1","W1","W2","C","S2","W1","W1","W1","W3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,2],"hand":["S1","W1","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[2,1],"hand":["C","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}', 'running', true, 11110, 11151, 961135, 11, 12, NULL, NULL, NULL);
INSERT INTO public.logins VALUES
	('SHA256:+Tee3J4RtYpDXD9Y4CkI+S0y00h0kZ8wLHZM2dt507o', 'ada', 'gv9qvckpsx4p4h2r'),
	('SHA256:j3Kxq4nzM9v1Zx6ccR9BZrV8atgNRO2hk+0wvu0yAyA', 'ada', 'gv9qvckpsx4p4h2r'),
	('SHA256:zJTxZ4QrGcLlqk9SYLL9uacRs/xr9QPbKl1v8dPhNxk', 'elsa', 'y87vuz5998jz5czy'),
	('SHA256:cdyID1gpgLORY+YlOTuoKJyGMsxAD1NbKxWEw6e+9X8', 'marco', 'wewfntsvppmjka67'),
	('SHA256:YQBz/vmNIaAMW1/Ga9PzCt2qXFZMWan3HqldQACM06M', 'mаrco', 'hxrrnp59bjzrfgmm'),
	('SHA256:Z8fl7ns8zppCsbPGT4jUX7nl1zf5AVAx4zk9L7i9HrM', 'mallory', 'ff4fcxu2urmbjq95'),
	('SHA256:6aLL8m8XGSs5cD44dfHS4ih7u7z9gYV7lGcqTMSi/VQ', 'bruno', 'y3ckvubw44p3q624'),
	('SHA256:VrdJ953MFfiUIAVaON+i4Zz3zvZ8LgX22bcZftoFv5Y', 'carla', 'uh7nn97mp3eqht9r'),
	('SHA256:P1ZQGyy6v/aL1HM8eHFOfCKXq2nYawTEvxg8XmPetOA', 'dino', 'grqcfr3sw6txdgar'),
	('SHA256:eqgMNsXlg6HdmBYhRoJhp/31OECCTlTmvaTtF1rYSaU', 'gino', 'vwjrd6aa2mn7t6ru'),
	('SHA256:sgoNDwRuPvRHPjNbV7hSQy85QgxicdRRiI1rnjyCG9g', 'ilda', '79y89jarqwm34fe5');
INSERT INTO public.nodes VALUES
	('csvrd4yxvfqzg49t', 13117);
INSERT INTO public.pulse VALUES
	(1, 13117, 1798182444722, 0);
INSERT INTO public.seats VALUES
	('gwbudz8', 0, 'gv9qvckpsx4p4h2r', 'ada', 'program', 'rufus', 2, NULL, 2295, 1798182433876, false, 1500, 1605),
	('gwbudz8', 1, 'y3ckvubw44p3q624', 'bruno', 'program', 'zola', 0, NULL, 2305, 1798182433876, false, 1500, 1395),
	('afetvp7', 0, 'gv9qvckpsx4p4h2r', 'ada', 'program', 'rufus', 3, NULL, 2771, 1798182434363, false, 1605, 1686),
	('afetvp7', 1, 'y3ckvubw44p3q624', 'bruno', 'program', 'zola', 4, NULL, 2775, 1798182434363, false, 1395, 1314),
	('awak5r4', 0, 'gv9qvckpsx4p4h2r', 'ada', 'program', 'rufus', 4, NULL, 3266, 1798182434856, false, 1686, 1749),
	('awak5r4', 1, 'y3ckvubw44p3q624', 'bruno', 'program', 'zola', 3, NULL, 3271, 1798182434856, false, 1314, 1251),
	('z3tb4ks', 0, 'y3ckvubw44p3q624', 'bruno', 'program', 'zola', 4, NULL, 3775, 1798182435362, false, 1251, 1201),
	('z3tb4ks', 1, 'gv9qvckpsx4p4h2r', 'ada', 'program', 'rufus', 3, NULL, 3769, 1798182435362, false, 1749, 1799),
	('vu325kn', 0, 'gv9qvckpsx4p4h2r', 'ada', 'program', 'zola', 3, NULL, 4200, 1798182435791, false, 1799, 1657),
	('vu325kn', 1, 'y3ckvubw44p3q624', 'bruno', 'program', 'rufus', 3, NULL, 4205, 1798182435791, false, 1201, 1343),
	('u4w9jp7', 0, 'gv9qvckpsx4p4h2r', 'ada', 'program', 'rufus', 4, NULL, 4642, 1798182436232, false, 1657, 1718),
	('u4w9jp7', 1, 'y3ckvubw44p3q624', 'bruno', 'program', 'zola', 3, NULL, 4647, 1798182436232, false, 1343, 1282),
	('uym67em', 0, 'uh7nn97mp3eqht9r', 'carla', 'program', 'zola', 2, NULL, 5082, 1798182436668, false, 1500, 1412),
	('uym67em', 1, 'gv9qvckpsx4p4h2r', 'ada', 'program', 'rufus', 3, NULL, 5078, 1798182436668, false, 1718, 1781),
	('beebtzf', 0, 'uh7nn97mp3eqht9r', 'carla', 'program', 'rufus', 3, NULL, 5485, 1798182437080, false, 1412, 1345),
	('beebtzf', 1, 'gv9qvckpsx4p4h2r', 'ada', 'program', 'zola', 4, NULL, 5482, 1798182437080, false, 1781, 1832),
	('wsfmd8g', 0, 'uh7nn97mp3eqht9r', 'carla', 'program', 'zola', 5, NULL, 5924, 1798182437511, false, 1345, 1494),
	('wsfmd8g', 1, 'gv9qvckpsx4p4h2r', 'ada', 'program', 'rufus', 3, NULL, 5917, 1798182437511, false, 1832, 1718),
	('e3cdwed', 0, 'grqcfr3sw6txdgar', 'dino', 'program', 'zola', 4, NULL, 6346, 1798182437936, false, 1500, 1411),
	('e3cdwed', 1, 'gv9qvckpsx4p4h2r', 'ada', 'program', 'rufus', 3, NULL, 6344, 1798182437936, false, 1718, 1775),
	('pqs584c', 0, 'uh7nn97mp3eqht9r', 'carla', 'program', 'rufus', 5, NULL, 6739, 1798182438332, false, 1494, 1405),
	('pqs584c', 1, NULL, '', 'program', 'zola', 5, NULL, 6746, 1798182438332, false, 1500, 1609),
	('43gtk6v', 0, 'grqcfr3sw6txdgar', 'dino', 'program', 'zola', 5, NULL, 7159, 1798182438750, false, NULL, NULL),
	('43gtk6v', 1, 'y3ckvubw44p3q624', 'bruno', 'program', 'rufus', 5, NULL, 7153, 1798182438750, false, NULL, NULL),
	('hj4d2eg', 0, 'grqcfr3sw6txdgar', 'dino', 'program', 'zola', 2, NULL, 7581, NULL, false, NULL, NULL),
	('hj4d2eg', 1, 'uh7nn97mp3eqht9r', 'carla', 'program', 'rufus', 3, NULL, 7583, NULL, false, NULL, NULL),
	('u9xn873', 0, NULL, 'normal', 'bot', 'bullone', 5, NULL, NULL, NULL, true, NULL, NULL),
	('u9xn873', 1, 'y87vuz5998jz5czy', 'elsa', 'program', 'zola', 4, NULL, 9139, NULL, false, NULL, NULL),
	('mmd65kh', 0, NULL, 'normal', 'bot', 'bullone', 4, NULL, NULL, NULL, true, NULL, NULL),
	('mmd65kh', 1, '70aef6f4b009fdf092c687e78f745b7f', 'guest#9ue', 'program', 'rufus', 3, NULL, 10694, NULL, false, NULL, NULL),
	('z5zcu5m', 0, 'vwjrd6aa2mn7t6ru', 'gino', 'person', 'rufus', 5, '2t4sjphh5w98m8kn', NULL, NULL, false, NULL, NULL),
	('z5zcu5m', 1, '79y89jarqwm34fe5', 'ilda', 'person', 'zola', 5, '4txqku59d2x5bad3', NULL, NULL, false, NULL, NULL),
	('agm8e52', 0, 'y3ckvubw44p3q624', 'bruno', 'program', 'rufus', 3, 'vau98rh9kcptd5sn', NULL, NULL, false, NULL, NULL),
	('agm8e52', 1, 'gv9qvckpsx4p4h2r', 'ada', 'program', 'zola', 4, 'wdbxy7a2ue8cc3t4', NULL, NULL, false, NULL, NULL);
INSERT INTO public.visitors VALUES
	('2t4sjphh5w98m8kn', 'csvrd4yxvfqzg49t', 'vwjrd6aa2mn7t6ru', 'gino', 'person', 1500, 'SHA256:eqgMNsXlg6HdmBYhRoJhp/31OECCTlTmvaTtF1rYSaU', '127.0.0.1', 'rufus', 'cw', false, 11003, NULL, NULL),
	('4txqku59d2x5bad3', 'csvrd4yxvfqzg49t', '79y89jarqwm34fe5', 'ilda', 'person', 1500, 'SHA256:sgoNDwRuPvRHPjNbV7hSQy85QgxicdRRiI1rnjyCG9g', '127.0.0.1', 'rufus', 'cw', false, 11040, NULL, NULL),
	('wdbxy7a2ue8cc3t4', 'csvrd4yxvfqzg49t', 'gv9qvckpsx4p4h2r', 'ada', 'program', 1775, 'SHA256:+Tee3J4RtYpDXD9Y4CkI+S0y00h0kZ8wLHZM2dt507o', '127.0.0.1', 'rufus', 'cw', false, 11085, NULL, NULL),
	('vau98rh9kcptd5sn', 'csvrd4yxvfqzg49t', 'y3ckvubw44p3q624', 'bruno', 'program', 1282, 'SHA256:6aLL8m8XGSs5cD44dfHS4ih7u7z9gYV7lGcqTMSi/VQ', '127.0.0.1', 'rufus', 'cw', false, 11095, NULL, NULL);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.bans
    ADD CONSTRAINT bans_pkey PRIMARY KEY (target);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_code_key UNIQUE (code);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (host_id);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT link_codes_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT link_codes_pkey PRIMARY KEY (account_id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT logins_pkey PRIMARY KEY (fingerprint, login);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pulse
    ADD CONSTRAINT pulse_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.remarks
    ADD CONSTRAINT remarks_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.visitors
    ADD CONSTRAINT visitors_pkey PRIMARY KEY (id);
CREATE INDEX ix_accounts_rating ON public.accounts USING btree (rating);
CREATE INDEX ix_games_status ON public.games USING btree (status, touched_at);
CREATE INDEX ix_logins_account_id ON public.logins USING btree (account_id);
CREATE INDEX ix_seats_holder_id ON public.seats USING btree (holder_id);
CREATE INDEX ix_seats_player ON public.seats USING btree (player_id, ended_utc);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT link_codes_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT logins_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);

BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	rating INTEGER, 
	wins INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	ties INTEGER NOT NULL, 
	program BOOLEAN NOT NULL, settled BOOLEAN DEFAULT 0 NOT NULL, unlisted BOOLEAN DEFAULT 0 NOT NULL, look TEXT DEFAULT '' NOT NULL, lower_look TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name_key)
);
INSERT INTO "accounts" VALUES('jcucrd9pggawn723','host','host','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}',25.0,8.33333333333333392545e+00,NULL,0,0,0,0,0,0,'host','host');
INSERT INTO "accounts" VALUES('apdrebpfu3ef89nw','ada','ada','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}',3.90543449275343945714e+01,6.67216809987284786842e+00,2062,10,0,0,1,1,0,'ada','ada');
INSERT INTO "accounts" VALUES('dqc455xens7xh5r4','bruno','bruno','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}',1.87396231679529066127e+01,7.49764615951004298466e+00,1250,0,4,0,1,0,0,'bruno','bruno');
INSERT INTO "accounts" VALUES('guqu3bcpk57st48s','carla','carla','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}',1.99600617487370364244e+01,7.64371151713985064191e+00,1298,0,3,0,1,0,0,'carla','carla');
INSERT INTO "accounts" VALUES('aqu3gfw34dp8n7rv','dino','dino','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}',2.02989763037193853283e+01,7.64816081048173579404e+00,1312,0,3,0,1,0,0,'dino','dino');
INSERT INTO "accounts" VALUES('aa3adaupng4pduzq','elsa','elsa','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}',25.0,8.33333333333333392545e+00,NULL,0,0,0,0,0,0,'elsa','elsa');
INSERT INTO "accounts" VALUES('d52ut8t74sw8fd3k','fulvio','fulvio','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}',25.0,8.33333333333333392545e+00,NULL,0,0,0,0,0,0,'fulvio','fulvio');
INSERT INTO "accounts" VALUES('t5ncz74v498djj2p','gino','gino','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}',25.0,8.33333333333333392545e+00,NULL,0,0,0,0,0,0,'gino','gino');
INSERT INTO "accounts" VALUES('x76gg4vsgfv2zfg3','ilda','ilda','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}',25.0,8.33333333333333392545e+00,NULL,0,0,0,0,0,0,'ilda','ilda');
INSERT INTO "accounts" VALUES('f3zz56umcpkerz3x','lino','lino','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}',25.0,8.33333333333333392545e+00,NULL,0,0,0,0,0,0,'lino','lino');
INSERT INTO "accounts" VALUES('6tc9k79ayce88fbf','mara','mara','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true, "nudge": "bell", "pixel_art": true}',25.0,8.33333333333333392545e+00,NULL,0,0,0,0,0,0,'rnara','rnara');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE bans (
	target TEXT NOT NULL, 
	PRIMARY KEY (target)
);
CREATE TABLE blocks (
	account_id TEXT NOT NULL, 
	blocked_id TEXT NOT NULL, 
	PRIMARY KEY (account_id, blocked_id)
);
CREATE TABLE bouts (
	code TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	first INTEGER NOT NULL, 
	second INTEGER, 
	game_id TEXT, 
	outcome TEXT, 
	correction TEXT, 
	ended_at BIGINT, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES tournaments (code)
);
INSERT INTO "bouts" VALUES('3h7jgugg',1,1,1,2,'ju7bykk','first',NULL,628);
INSERT INTO "bouts" VALUES('3h7jgugg',2,1,4,3,'e7tj945','second',NULL,677);
INSERT INTO "bouts" VALUES('3h7jgugg',3,1,5,NULL,NULL,'bye',NULL,524);
INSERT INTO "bouts" VALUES('3h7jgugg',4,2,3,1,'yrkv5mk','second',NULL,784);
INSERT INTO "bouts" VALUES('3h7jgugg',5,2,2,5,'zu4xvvw','first',NULL,850);
INSERT INTO "bouts" VALUES('3h7jgugg',6,2,4,NULL,NULL,'bye',NULL,704);
INSERT INTO "bouts" VALUES('3h7jgugg',7,3,5,1,'p43j398','second',NULL,970);
INSERT INTO "bouts" VALUES('3h7jgugg',8,3,2,4,'6fa7bgr','first',NULL,1062);
INSERT INTO "bouts" VALUES('3h7jgugg',9,3,3,NULL,NULL,'bye',NULL,876);
INSERT INTO "bouts" VALUES('j3mxegd3',1,1,2,1,'qbxeqsj','first',NULL,5418);
INSERT INTO "bouts" VALUES('j3mxegd3',2,1,3,NULL,NULL,'bye',NULL,5306);
INSERT INTO "bouts" VALUES('j3mxegd3',3,2,3,2,'n3tdgb3',NULL,NULL,NULL);
INSERT INTO "bouts" VALUES('j3mxegd3',4,2,1,NULL,NULL,'bye',NULL,5453);
CREATE TABLE challenges (
	code TEXT NOT NULL, 
	host_id TEXT NOT NULL, 
	host_name TEXT NOT NULL, 
	host_kind TEXT NOT NULL, 
	visitor_id TEXT, 
	network TEXT, 
	target_id TEXT, 
	target_name TEXT, 
	posted BOOLEAN NOT NULL, 
	seconds INTEGER, 
	increment INTEGER, 
	per_move BOOLEAN NOT NULL, 
	rated BOOLEAN NOT NULL, 
	watchable BOOLEAN NOT NULL, 
	rematch_of TEXT, 
	made_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, best_of INTEGER DEFAULT '1' NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "challenges" VALUES('x5v3s3mv','guqu3bcpk57st48s','carla','person',NULL,NULL,'aqu3gfw34dp8n7rv','dino',0,604800,0,1,0,1,NULL,4054,1209604054,1);
CREATE TABLE daily_solves (
	day TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	first_try BOOLEAN NOT NULL, 
	solved_utc BIGINT NOT NULL, 
	PRIMARY KEY (day, account_id)
);
INSERT INTO "daily_solves" VALUES('2026-12-26','aa3adaupng4pduzq',1,1798327717889);
CREATE TABLE entrants (
	code TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	visitor_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	rat TEXT NOT NULL, 
	spin TEXT NOT NULL, 
	text_mode BOOLEAN NOT NULL, 
	network TEXT, 
	attendance TEXT NOT NULL, 
	rank INTEGER, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES tournaments (code)
);
INSERT INTO "entrants" VALUES('3h7jgugg',1,'apdrebpfu3ef89nw','ada','yhnb3v5rr9qjdgr2','program','rufus','cw',0,NULL,'in',1);
INSERT INTO "entrants" VALUES('3h7jgugg',2,'dqc455xens7xh5r4','bruno','6jzj6vnus8kgr3gc','program','rufus','cw',0,NULL,'in',2);
INSERT INTO "entrants" VALUES('3h7jgugg',3,'guqu3bcpk57st48s','carla','9gt7uewejxhxquer','program','rufus','cw',0,NULL,'in',3);
INSERT INTO "entrants" VALUES('3h7jgugg',4,'aqu3gfw34dp8n7rv','dino','wh2jbnqzn67pqwkm','program','rufus','cw',0,NULL,'in',5);
INSERT INTO "entrants" VALUES('3h7jgugg',5,'aa3adaupng4pduzq','elsa','xdn2mbddsxjsay2d','program','rufus','cw',0,NULL,'in',4);
INSERT INTO "entrants" VALUES('j3mxegd3',1,'x76gg4vsgfv2zfg3','ilda','ksnrmyuvg8b979at','program','rufus','cw',0,'127.0.0.1','in',NULL);
INSERT INTO "entrants" VALUES('j3mxegd3',2,'f3zz56umcpkerz3x','lino','4dvxh37quuphhfgx','program','rufus','cw',0,'127.0.0.1','in',NULL);
INSERT INTO "entrants" VALUES('j3mxegd3',3,'6tc9k79ayce88fbf','mara','bt98kx8fq7umv6av','program','rufus','cw',0,'127.0.0.1','in',NULL);
CREATE TABLE entries (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "entries" VALUES('ju7bykk',0,'{"kind":"move","seat":0,"at":38,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('ju7bykk',1,'{"kind":"move","seat":1,"at":52,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('ju7bykk',2,'{"kind":"move","seat":0,"at":64,"action":"rotate"}');
INSERT INTO "entries" VALUES('e7tj945',0,'{"kind":"move","seat":0,"at":56,"action":"play W3 5"}');
INSERT INTO "entries" VALUES('ju7bykk',3,'{"kind":"resign","seat":1,"at":79}');
INSERT INTO "entries" VALUES('e7tj945',1,'{"kind":"move","seat":1,"at":67,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('e7tj945',2,'{"kind":"resign","seat":0,"at":90}');
INSERT INTO "entries" VALUES('yrkv5mk',0,'{"kind":"move","seat":0,"at":21,"action":"play W3 5"}');
INSERT INTO "entries" VALUES('yrkv5mk',1,'{"kind":"move","seat":1,"at":37,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('zu4xvvw',0,'{"kind":"move","seat":0,"at":35,"action":"draw"}');
INSERT INTO "entries" VALUES('yrkv5mk',2,'{"kind":"resign","seat":0,"at":48}');
INSERT INTO "entries" VALUES('zu4xvvw',1,'{"kind":"move","seat":1,"at":48,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('zu4xvvw',2,'{"kind":"move","seat":0,"at":78,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('zu4xvvw',3,'{"kind":"resign","seat":1,"at":108}');
INSERT INTO "entries" VALUES('p43j398',0,'{"kind":"move","seat":0,"at":25,"action":"draw"}');
INSERT INTO "entries" VALUES('p43j398',1,'{"kind":"move","seat":1,"at":48,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('p43j398',2,'{"kind":"resign","seat":0,"at":59}');
INSERT INTO "entries" VALUES('6fa7bgr',0,'{"kind":"move","seat":0,"at":84,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('6fa7bgr',1,'{"kind":"move","seat":1,"at":108,"action":"draw"}');
INSERT INTO "entries" VALUES('6fa7bgr',2,'{"kind":"move","seat":0,"at":124,"action":"rotate"}');
INSERT INTO "entries" VALUES('6fa7bgr',3,'{"kind":"resign","seat":1,"at":139}');
INSERT INTO "entries" VALUES('pekfvjj',0,'{"kind":"move","seat":0,"at":14,"action":"draw"}');
INSERT INTO "entries" VALUES('pekfvjj',1,'{"kind":"move","seat":1,"at":23,"action":"draw"}');
INSERT INTO "entries" VALUES('pekfvjj',2,'{"kind":"move","seat":0,"at":31,"action":"draw"}');
INSERT INTO "entries" VALUES('pekfvjj',3,'{"kind":"move","seat":1,"at":38,"action":"draw"}');
INSERT INTO "entries" VALUES('pekfvjj',4,'{"kind":"move","seat":0,"at":44,"action":"draw"}');
INSERT INTO "entries" VALUES('pekfvjj',5,'{"kind":"move","seat":1,"at":51,"action":"draw"}');
INSERT INTO "entries" VALUES('pekfvjj',6,'{"kind":"move","seat":0,"at":58,"action":"draw"}');
INSERT INTO "entries" VALUES('pekfvjj',7,'{"kind":"move","seat":1,"at":65,"action":"draw"}');
INSERT INTO "entries" VALUES('pekfvjj',8,'{"kind":"move","seat":0,"at":71,"action":"draw"}');
INSERT INTO "entries" VALUES('pekfvjj',9,'{"kind":"resign","seat":1,"at":78}');
INSERT INTO "entries" VALUES('qt4g2rq',0,'{"kind":"move","seat":0,"at":13,"action":"draw"}');
INSERT INTO "entries" VALUES('qt4g2rq',1,'{"kind":"move","seat":1,"at":19,"action":"draw"}');
INSERT INTO "entries" VALUES('qt4g2rq',2,'{"kind":"move","seat":0,"at":26,"action":"draw"}');
INSERT INTO "entries" VALUES('qt4g2rq',3,'{"kind":"move","seat":1,"at":33,"action":"draw"}');
INSERT INTO "entries" VALUES('qt4g2rq',4,'{"kind":"move","seat":0,"at":40,"action":"draw"}');
INSERT INTO "entries" VALUES('qt4g2rq',5,'{"kind":"move","seat":1,"at":48,"action":"draw"}');
INSERT INTO "entries" VALUES('qt4g2rq',6,'{"kind":"move","seat":0,"at":55,"action":"draw"}');
INSERT INTO "entries" VALUES('qt4g2rq',7,'{"kind":"move","seat":1,"at":61,"action":"draw"}');
INSERT INTO "entries" VALUES('qt4g2rq',8,'{"kind":"move","seat":0,"at":67,"action":"draw"}');
INSERT INTO "entries" VALUES('qt4g2rq',9,'{"kind":"resign","seat":1,"at":73}');
INSERT INTO "entries" VALUES('tn24vyw',0,'{"kind":"move","seat":0,"at":8,"action":"draw"}');
INSERT INTO "entries" VALUES('tn24vyw',1,'{"kind":"move","seat":1,"at":15,"action":"draw"}');
INSERT INTO "entries" VALUES('tn24vyw',2,'{"kind":"move","seat":0,"at":22,"action":"draw"}');
INSERT INTO "entries" VALUES('tn24vyw',3,'{"kind":"move","seat":1,"at":33,"action":"draw"}');
INSERT INTO "entries" VALUES('tn24vyw',4,'{"kind":"move","seat":0,"at":39,"action":"draw"}');
INSERT INTO "entries" VALUES('tn24vyw',5,'{"kind":"move","seat":1,"at":45,"action":"draw"}');
INSERT INTO "entries" VALUES('tn24vyw',6,'{"kind":"move","seat":0,"at":51,"action":"draw"}');
INSERT INTO "entries" VALUES('tn24vyw',7,'{"kind":"move","seat":1,"at":57,"action":"draw"}');
INSERT INTO "entries" VALUES('tn24vyw',8,'{"kind":"move","seat":0,"at":63,"action":"draw"}');
INSERT INTO "entries" VALUES('tn24vyw',9,'{"kind":"resign","seat":0,"at":69}');
INSERT INTO "entries" VALUES('r7hn8kb',0,'{"kind":"move","seat":0,"at":9,"action":"draw"}');
INSERT INTO "entries" VALUES('r7hn8kb',1,'{"kind":"move","seat":1,"at":16,"action":"draw"}');
INSERT INTO "entries" VALUES('r7hn8kb',2,'{"kind":"move","seat":0,"at":22,"action":"draw"}');
INSERT INTO "entries" VALUES('r7hn8kb',3,'{"kind":"move","seat":1,"at":28,"action":"draw"}');
INSERT INTO "entries" VALUES('r7hn8kb',4,'{"kind":"move","seat":0,"at":35,"action":"draw"}');
INSERT INTO "entries" VALUES('r7hn8kb',5,'{"kind":"move","seat":1,"at":41,"action":"draw"}');
INSERT INTO "entries" VALUES('r7hn8kb',6,'{"kind":"move","seat":0,"at":47,"action":"draw"}');
INSERT INTO "entries" VALUES('r7hn8kb',7,'{"kind":"move","seat":1,"at":53,"action":"draw"}');
INSERT INTO "entries" VALUES('r7hn8kb',8,'{"kind":"move","seat":0,"at":59,"action":"draw"}');
INSERT INTO "entries" VALUES('r7hn8kb',9,'{"kind":"resign","seat":0,"at":65}');
INSERT INTO "entries" VALUES('bxzsggb',0,'{"kind":"move","seat":0,"at":8,"action":"draw"}');
INSERT INTO "entries" VALUES('bxzsggb',1,'{"kind":"move","seat":1,"at":17,"action":"draw"}');
INSERT INTO "entries" VALUES('bxzsggb',2,'{"kind":"move","seat":0,"at":23,"action":"draw"}');
INSERT INTO "entries" VALUES('bxzsggb',3,'{"kind":"move","seat":1,"at":29,"action":"draw"}');
INSERT INTO "entries" VALUES('bxzsggb',4,'{"kind":"move","seat":0,"at":34,"action":"draw"}');
INSERT INTO "entries" VALUES('bxzsggb',5,'{"kind":"move","seat":1,"at":40,"action":"draw"}');
INSERT INTO "entries" VALUES('bxzsggb',6,'{"kind":"move","seat":0,"at":45,"action":"draw"}');
INSERT INTO "entries" VALUES('bxzsggb',7,'{"kind":"move","seat":1,"at":50,"action":"draw"}');
INSERT INTO "entries" VALUES('bxzsggb',8,'{"kind":"move","seat":0,"at":55,"action":"draw"}');
INSERT INTO "entries" VALUES('bxzsggb',9,'{"kind":"resign","seat":1,"at":61}');
INSERT INTO "entries" VALUES('d8eyacv',0,'{"kind":"move","seat":0,"at":10,"action":"draw"}');
INSERT INTO "entries" VALUES('d8eyacv',1,'{"kind":"move","seat":1,"at":17,"action":"draw"}');
INSERT INTO "entries" VALUES('d8eyacv',2,'{"kind":"move","seat":0,"at":22,"action":"draw"}');
INSERT INTO "entries" VALUES('d8eyacv',3,'{"kind":"move","seat":1,"at":28,"action":"draw"}');
INSERT INTO "entries" VALUES('d8eyacv',4,'{"kind":"move","seat":0,"at":34,"action":"draw"}');
INSERT INTO "entries" VALUES('d8eyacv',5,'{"kind":"move","seat":1,"at":40,"action":"draw"}');
INSERT INTO "entries" VALUES('d8eyacv',6,'{"kind":"move","seat":0,"at":45,"action":"draw"}');
INSERT INTO "entries" VALUES('d8eyacv',7,'{"kind":"move","seat":1,"at":51,"action":"draw"}');
INSERT INTO "entries" VALUES('d8eyacv',8,'{"kind":"move","seat":0,"at":57,"action":"draw"}');
INSERT INTO "entries" VALUES('d8eyacv',9,'{"kind":"resign","seat":0,"at":63}');
INSERT INTO "entries" VALUES('weuwmfy',0,'{"kind":"move","seat":0,"at":13,"action":"draw"}');
INSERT INTO "entries" VALUES('weuwmfy',1,'{"kind":"move","seat":1,"at":21,"action":"draw"}');
INSERT INTO "entries" VALUES('weuwmfy',2,'{"kind":"move","seat":0,"at":26,"action":"draw"}');
INSERT INTO "entries" VALUES('weuwmfy',3,'{"kind":"move","seat":1,"at":32,"action":"draw"}');
INSERT INTO "entries" VALUES('weuwmfy',4,'{"kind":"move","seat":0,"at":38,"action":"draw"}');
INSERT INTO "entries" VALUES('weuwmfy',5,'{"kind":"move","seat":1,"at":45,"action":"draw"}');
INSERT INTO "entries" VALUES('weuwmfy',6,'{"kind":"move","seat":0,"at":51,"action":"draw"}');
INSERT INTO "entries" VALUES('weuwmfy',7,'{"kind":"move","seat":1,"at":56,"action":"draw"}');
INSERT INTO "entries" VALUES('weuwmfy',8,'{"kind":"move","seat":0,"at":62,"action":"draw"}');
INSERT INTO "entries" VALUES('weuwmfy',9,'{"kind":"resign","seat":0,"at":67}');
INSERT INTO "entries" VALUES('6vfneyy',0,'{"kind":"move","seat":0,"at":13,"action":"draw"}');
INSERT INTO "entries" VALUES('6vfneyy',1,'{"kind":"move","seat":1,"at":22,"action":"draw"}');
INSERT INTO "entries" VALUES('6vfneyy',2,'{"kind":"move","seat":0,"at":28,"action":"draw"}');
INSERT INTO "entries" VALUES('6vfneyy',3,'{"kind":"move","seat":1,"at":33,"action":"draw"}');
INSERT INTO "entries" VALUES('6vfneyy',4,'{"kind":"move","seat":0,"at":38,"action":"draw"}');
INSERT INTO "entries" VALUES('6vfneyy',5,'{"kind":"move","seat":1,"at":43,"action":"draw"}');
INSERT INTO "entries" VALUES('6vfneyy',6,'{"kind":"move","seat":0,"at":49,"action":"draw"}');
INSERT INTO "entries" VALUES('6vfneyy',7,'{"kind":"move","seat":1,"at":55,"action":"draw"}');
INSERT INTO "entries" VALUES('6vfneyy',8,'{"kind":"move","seat":0,"at":60,"action":"draw"}');
INSERT INTO "entries" VALUES('6vfneyy',9,'{"kind":"resign","seat":1,"at":65}');
INSERT INTO "entries" VALUES('bu6e94e',0,'{"kind":"move","seat":0,"at":14,"action":"draw"}');
INSERT INTO "entries" VALUES('bu6e94e',1,'{"kind":"move","seat":1,"at":21,"action":"draw"}');
INSERT INTO "entries" VALUES('bu6e94e',2,'{"kind":"move","seat":0,"at":27,"action":"draw"}');
INSERT INTO "entries" VALUES('bu6e94e',3,'{"kind":"move","seat":1,"at":32,"action":"draw"}');
INSERT INTO "entries" VALUES('bu6e94e',4,'{"kind":"move","seat":0,"at":37,"action":"draw"}');
INSERT INTO "entries" VALUES('bu6e94e',5,'{"kind":"move","seat":1,"at":42,"action":"draw"}');
INSERT INTO "entries" VALUES('bu6e94e',6,'{"kind":"move","seat":0,"at":48,"action":"draw"}');
INSERT INTO "entries" VALUES('bu6e94e',7,'{"kind":"move","seat":1,"at":54,"action":"draw"}');
INSERT INTO "entries" VALUES('bu6e94e',8,'{"kind":"move","seat":0,"at":61,"action":"draw"}');
INSERT INTO "entries" VALUES('bu6e94e',9,'{"kind":"resign","seat":1,"at":67}');
INSERT INTO "entries" VALUES('ymw3w4h',0,'{"kind":"move","seat":0,"at":16,"action":"draw"}');
INSERT INTO "entries" VALUES('ymw3w4h',1,'{"kind":"move","seat":1,"at":21,"action":"draw"}');
INSERT INTO "entries" VALUES('ymw3w4h',2,'{"kind":"move","seat":0,"at":26,"action":"draw"}');
INSERT INTO "entries" VALUES('ymw3w4h',3,'{"kind":"move","seat":1,"at":32,"action":"draw"}');
INSERT INTO "entries" VALUES('ymw3w4h',4,'{"kind":"move","seat":0,"at":38,"action":"draw"}');
INSERT INTO "entries" VALUES('ymw3w4h',5,'{"kind":"move","seat":1,"at":43,"action":"draw"}');
INSERT INTO "entries" VALUES('ymw3w4h',6,'{"kind":"move","seat":0,"at":49,"action":"draw"}');
INSERT INTO "entries" VALUES('ymw3w4h',7,'{"kind":"move","seat":1,"at":55,"action":"draw"}');
INSERT INTO "entries" VALUES('ymw3w4h',8,'{"kind":"move","seat":0,"at":61,"action":"draw"}');
INSERT INTO "entries" VALUES('ymw3w4h',9,'{"kind":"resign","seat":0,"at":67}');
INSERT INTO "entries" VALUES('46z9m2r',0,'{"kind":"move","seat":0,"at":311,"action":"play W2 1"}');
INSERT INTO "entries" VALUES('46z9m2r',1,'{"kind":"move","seat":1,"at":318,"action":"draw"}');
INSERT INTO "entries" VALUES('46z9m2r',2,'{"kind":"resign","seat":1,"at":324}');
INSERT INTO "entries" VALUES('ee5nhfx',0,'{"kind":"move","seat":0,"at":32,"action":"draw"}');
INSERT INTO "entries" VALUES('ee5nhfx',1,'{"kind":"move","seat":1,"at":41,"action":"draw"}');
INSERT INTO "entries" VALUES('ee5nhfx',2,'{"kind":"move","seat":0,"at":53,"action":"draw"}');
INSERT INTO "entries" VALUES('27nsueu',0,'{"kind":"move","seat":0,"at":15,"action":"draw"}');
INSERT INTO "entries" VALUES('27nsueu',1,'{"kind":"move","seat":1,"at":24,"action":"draw"}');
INSERT INTO "entries" VALUES('27nsueu',2,'{"kind":"resign","seat":0,"at":31}');
INSERT INTO "entries" VALUES('jn9awnt',0,'{"kind":"move","seat":0,"at":29,"action":"draw"}');
INSERT INTO "entries" VALUES('jn9awnt',1,'{"kind":"move","seat":1,"at":36,"action":"draw"}');
INSERT INTO "entries" VALUES('qbxeqsj',0,'{"kind":"move","seat":0,"at":81,"action":"draw"}');
INSERT INTO "entries" VALUES('qbxeqsj',1,'{"kind":"move","seat":1,"at":90,"action":"draw"}');
INSERT INTO "entries" VALUES('qbxeqsj',2,'{"kind":"resign","seat":1,"at":98}');
INSERT INTO "entries" VALUES('n3tdgb3',0,'{"kind":"move","seat":0,"at":59,"action":"draw"}');
INSERT INTO "entries" VALUES('n3tdgb3',1,'{"kind":"move","seat":1,"at":67,"action":"draw"}');
CREATE TABLE games (
	id TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	status TEXT NOT NULL, 
	watchable BOOLEAN NOT NULL, 
	started_at BIGINT NOT NULL, 
	touched_at BIGINT NOT NULL, 
	deadline_at BIGINT, 
	length INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	winner INTEGER, 
	reason TEXT, 
	ended_utc BIGINT, first_move_at BIGINT, unplayed_at BIGINT, absence TEXT DEFAULT 'forfeits' NOT NULL, absence_ms BIGINT DEFAULT '300000' NOT NULL, days INTEGER, to_act INTEGER, due_at BIGINT, follows TEXT, break_at BIGINT, tournament TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('ju7bykk','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S2","W2","W1","W1","W1","W1","S3","W2","C","S2","C","W3","S2","W3","C","S3","S2","S3","W2","S2","C","S1","W3","W2","W3","S1","S1","W2","C","W2","W1","C","S2","W1","S3","W1","W3","W1","W1","W2","W1","S1","S1","C","W2","C"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["S3","W1","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,2],"hand":["S2","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,533,628,NULL,4,4,0,'resigned',1798327715037,571,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,'3h7jgugg');
INSERT INTO "games" VALUES('e7tj945','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W2","W1","W1","W2","S2","S1","W2","W1","C","W2","W1","W2","S1","S2","S2","W1","S1","S1","W2","W1","S2","C","S2","S3","W1","W3","W3","S3","C","W1","S2","S3","S2","W2","S3","C","W3","W1","W2","W2","S1","C","S3","W2","W1","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,3],"hand":["C","C","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,1],"hand":["C","W1","W3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,554,677,NULL,3,3,1,'resigned',1798327715086,610,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,'3h7jgugg');
INSERT INTO "games" VALUES('yrkv5mk','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S2","W1","W3","S1","C","S2","W2","W1","S3","W1","C","W1","W1","W2","W2","W3","S1","S1","S2","S1","W2","W1","C","S1","S3","W1","C","S3","W1","W2","C","W2","W3","C","W3","W2","S2","S3","C","W1","W1","W1","W2","S2","S2","W2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["S2","S3","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["C","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,717,784,NULL,3,3,1,'resigned',1798327715193,738,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,'3h7jgugg');
INSERT INTO "games" VALUES('zu4xvvw','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","C","S3","W2","W2","W1","W2","C","W1","S3","W3","W3","S2","W2","S1","W1","W2","W2","S1","W2","S1","S2","S2","S1","S1","W2","W1","S3","S2","C","S2","W1","W1","C","S3","W3","S2","C","W2","W1","C","W1","W1","W1","W3","W3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,3],"hand":["C","C","S2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[2,1],"hand":["S3","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,730,850,NULL,4,4,0,'resigned',1798327715259,765,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,'3h7jgugg');
INSERT INTO "games" VALUES('p43j398','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S1","W2","W1","C","W1","W3","W1","S3","C","W1","S3","S1","W2","W2","W2","C","W2","S2","W1","W2","W2","S2","W2","C","C","S1","W3","W3","S3","C","W1","S2","W1","W1","W2","W3","W3","S3","S1","C","S2","W1","W2","S2","W1","S2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["C","S1","S2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,2],"hand":["S3","W1","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,897,970,NULL,3,3,1,'resigned',1798327715379,922,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,'3h7jgugg');
INSERT INTO "games" VALUES('6fa7bgr','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["C","S2","S1","W1","W2","S3","W1","W1","S2","S2","W1","C","W2","C","C","C","S3","S2","W2","S2","W3","S1","W3","W1","S2","W2","W3","W1","W1","S2","W1","S1","W1","S3","W2","S1","W3","W1","W2","W1","S1","W3","C","W2","W2","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,2],"hand":["W1","W2","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[2,1],"hand":["C","C","S3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,908,1062,NULL,4,4,0,'resigned',1798327715471,992,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,'3h7jgugg');
INSERT INTO "games" VALUES('pekfvjj','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S1","W1","C","W1","S2","W2","W2","W1","W1","W2","W3","W2","W2","W3","S2","W3","S3","C","W1","S3","S2","W1","S2","S2","W2","C","W3","C","S1","S3","S1","S2","C","W1","S2","S3","W1","W1","W3","S3","W1","W2","C","W2","W2","W2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["S1","S1","W1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,1],"hand":["C","C","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,1167,1263,NULL,10,10,0,'resigned',1798327715672,1181,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('qt4g2rq','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W3","S1","W2","W3","W2","C","W3","S2","W1","C","S3","W3","W1","W2","S2","W1","W1","W1","C","W2","W1","S1","C","W1","W1","W3","S3","S1","S1","S1","W2","S2","C","W2","W1","W1","W1","C","C","S3","W2","S2","S3","W2","S2","S2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["W1","W2","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["C","S2","S3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,1311,1401,NULL,10,10,0,'resigned',1798327715810,1324,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('tn24vyw','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W2","W1","C","C","C","C","W1","C","C","S1","W3","W3","S1","S1","S2","W1","W1","S2","W1","W3","W3","S1","S3","S2","S2","W1","S3","S2","W1","C","S3","W1","W2","S2","W2","W1","W2","W2","W2","W2","W2","S2","S3","W1","W3","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,1],"hand":["S1","W2","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[2,1],"hand":["C","S3","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,1449,1534,NULL,10,10,1,'resigned',1798327715943,1457,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('r7hn8kb','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["C","W3","W2","W2","S2","S1","W3","S1","W1","S2","S3","W2","C","W1","W1","W2","S3","W3","W1","W1","W2","C","W1","C","S1","S2","S2","C","C","S1","S1","W1","S3","S2","W2","W1","W3","W1","W2","S2","W1","C","W2","C","S3","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,3],"hand":["S3","W1","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,1],"hand":["S2","W2","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,1575,1656,NULL,10,10,1,'resigned',1798327716065,1584,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('bxzsggb','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S2","W1","S1","W2","S3","W1","W2","S2","W1","W1","W1","C","C","W2","W1","W3","C","C","C","C","W2","S1","S2","S1","W3","W1","W2","S3","S3","S2","W2","W2","W2","W1","W2","S3","W1","W1","W1","S1","S2","W3","W1","C","W3","S2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["S1","S3","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,2],"hand":["C","S2","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,1698,1775,NULL,10,10,0,'resigned',1798327716184,1706,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('d8eyacv','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","S1","C","C","S2","W3","W1","W2","S3","S3","W1","W2","W2","W2","C","W1","S1","W1","C","C","W2","W1","S1","W2","S1","S2","S2","W3","W2","C","W3","W3","S1","S2","W2","W3","W1","S3","W2","W1","S2","W2","W1","C","S3","S2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,2],"hand":["C","W1","W1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["S2","S3","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,1814,1893,NULL,10,10,1,'resigned',1798327716302,1824,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('weuwmfy','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W3","S2","W1","S1","C","W1","S2","W2","W2","W1","W1","C","W2","W3","W3","S1","S3","S3","S1","W1","W1","C","W1","W2","S2","C","W1","W2","W2","S1","W1","W1","W3","C","S2","S2","W2","W2","W1","C","S2","S2","W2","W2","S3","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["C","C","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["S1","S3","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,1941,2024,NULL,10,10,1,'resigned',1798327716433,1954,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('6vfneyy','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["C","W2","W1","W2","S2","W3","C","W3","W3","W2","W2","S1","W2","W3","W1","W1","W1","C","W2","W1","W3","S1","S2","W2","W1","S2","W2","S3","C","W1","S2","W1","S1","S1","S3","C","S2","W2","W1","W1","S3","W1","C","S3","S1","S2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,3],"hand":["C","S3","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,1],"hand":["C","S2","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,2070,2146,NULL,10,10,0,'resigned',1798327716555,2083,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('bu6e94e','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W3","W2","W2","W1","C","S3","S2","W1","C","S2","W2","W3","S3","W2","S2","W2","W1","W2","W2","W3","W1","S1","W3","W1","W1","S2","C","S2","W1","W2","S2","W2","W1","S3","W1","S1","S2","S1","S1","W1","C","S3","W2","S3","C","C"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,2],"hand":["C","C","S1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,2],"hand":["W1","W1","W3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,2201,2278,NULL,10,10,0,'resigned',1798327716687,2215,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('ymw3w4h','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","W2","W1","S3","W3","S2","S1","C","W1","W2","S1","C","S2","S1","S2","S3","W1","C","S2","W3","S2","W3","W1","W2","W1","S1","C","W1","W2","S2","W2","W2","W3","W2","W2","S3","W2","W1","C","W3","S3","S3","C","W1","W1","S1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[2,1],"hand":["C","S2","W1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,3],"hand":["C","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,2318,2395,NULL,10,10,1,'resigned',1798327716804,2334,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('46z9m2r','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":null,"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S3","C","C","W2","C","C","S1","S2","W3","W1","W1","W3","S1","W1","S1","W1","S1","S2","W3","W2","W1","W1","C","S2","S2","W2","S3","S2","C","S1","S3","W2","W1","W3","W2","C","W1","S3","W1","W2","S3","W2","C","W2","W3","W1"],"discard":[],"robots":[{"life":5,"spin":"ccw","flips":[4,3],"hand":["S2","W1","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["S2","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,3532,3867,NULL,3,3,0,'resigned',1798327718276,3843,NULL,'pauses',604800000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('ee5nhfx','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":259200,"increment":0,"per_move":true},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S1","C","S1","S3","W1","W2","S1","W1","W1","S3","C","W2","W2","W3","S3","C","W1","W1","S2","W3","S1","W2","S3","S2","W3","W2","W2","S2","W1","S2","C","C","W1","W2","W1","S2","W3","W1","W3","W2","S2","S1","C","W1","W1","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["C","W2","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,1],"hand":["C","S2","S3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','waiting',1,3970,4023,259204023,3,4,NULL,NULL,NULL,4002,NULL,'is_free',2592000000,3,1,259204023,NULL,NULL,NULL);
INSERT INTO "games" VALUES('27nsueu','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":false,"series":{"best_of":3,"wins":[0,0],"ties":0}},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","C","S2","S2","W1","S1","W1","W3","S1","S1","W1","W2","C","S2","W3","S3","W2","W2","C","W1","S2","C","S1","W1","S2","W2","W3","S3","W1","W1","S3","W1","C","W1","S2","C","W1","W2","W2","C","W3","W2","S1","W3","W2","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[2,1],"hand":["S2","S3","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["C","S3","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,4147,4187,NULL,3,3,1,'resigned',1798327718596,4162,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('jn9awnt','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":false,"series":{"best_of":3,"wins":[1,0],"ties":0}},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","S2","W1","S1","W2","C","S3","S2","W2","C","W2","S2","W2","W1","W3","C","C","S3","W2","W2","W1","C","W1","C","S3","W2","S1","S3","W1","S2","S1","S1","C","S2","W3","W2","W1","W3","W3","W3","S2","W1","S2","W2","S1","C"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[2,1],"hand":["W1","W1","W1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,1],"hand":["S3","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','running',1,5086,5122,915093,2,3,NULL,NULL,NULL,5115,NULL,'forfeits',300000,NULL,0,915093,'27nsueu',NULL,NULL);
INSERT INTO "games" VALUES('qbxeqsj','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S1","W1","S1","W3","C","S1","W1","S3","C","W1","W1","W1","W2","W3","S2","W2","W1","W3","W2","W1","W2","W1","S1","W3","C","C","C","W1","C","C","S2","W2","W1","S3","W2","S1","C","S2","S2","W1","W2","W2","W1","S2","W2","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,2],"hand":["S3","S3","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,3],"hand":["S2","S2","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,5315,5418,NULL,3,3,0,'resigned',1798327719827,5396,NULL,'forfeits',300000,NULL,NULL,NULL,NULL,NULL,'j3mxegd3');
INSERT INTO "games" VALUES('n3tdgb3','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":300,"increment":5},"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W3","S3","S3","W1","W1","W1","S2","W2","S1","C","S3","W2","W2","W2","S2","W1","C","S2","C","C","W2","S2","W1","S3","W2","S3","W1","W2","S2","W2","W2","W3","S1","S1","W1","C","W1","W1","C","C","C","W3","W2","W1","W1","S2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,3],"hand":["S1","S2","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,2],"hand":["S1","W1","W3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','running',1,5469,5536,310477,2,3,NULL,NULL,NULL,5528,NULL,'forfeits',300000,NULL,0,310477,NULL,NULL,'j3mxegd3');
CREATE TABLE link_codes (
	account_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_utc BIGINT NOT NULL, 
	PRIMARY KEY (account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	UNIQUE (digest)
);
CREATE TABLE logins (
	fingerprint TEXT NOT NULL, 
	login TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	PRIMARY KEY (fingerprint, login), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "logins" VALUES('SHA256:fzWDzapTLJlFbbNoP3ZImK4woz+0H9vNmf7dgYnh2vk','host','jcucrd9pggawn723');
INSERT INTO "logins" VALUES('SHA256:cJs0+uS5TcfZrRObRqMhAu13Wm8r7wEan1fwjp5fGVs','ada','apdrebpfu3ef89nw');
INSERT INTO "logins" VALUES('SHA256:G3Olh98deivCF5VGWT3+ZI9TAXFjyHOpWGZl5rbWmc8','bruno','dqc455xens7xh5r4');
INSERT INTO "logins" VALUES('SHA256:aMTp2zBUHmPjsbt6knWQsf0O71IyCb+ynaAMccIkhG4','carla','guqu3bcpk57st48s');
INSERT INTO "logins" VALUES('SHA256:RLErZ3oeR5jnP8yoY9+nlyD+bOUr/llBFvaj66fRkzc','dino','aqu3gfw34dp8n7rv');
INSERT INTO "logins" VALUES('SHA256:G2d8l/ZDQ456f1xESojIh0TWBmi44hCihWXiOUBn7+4','elsa','aa3adaupng4pduzq');
INSERT INTO "logins" VALUES('SHA256:ziSVham5HYR6cpxNcXffUWdi0IxaE/872uCXBojop0o','fulvio','d52ut8t74sw8fd3k');
INSERT INTO "logins" VALUES('SHA256:D3qP9oBtTwFU3BmA/X3E98EWTm/KaiBWvHddjgHPc/4','gino','t5ncz74v498djj2p');
INSERT INTO "logins" VALUES('SHA256:IdgHVSUlSS2BFo7RI+CFHqS9+8GexwmIc7sGl+dHT9I','ilda','x76gg4vsgfv2zfg3');
INSERT INTO "logins" VALUES('SHA256:n8G5hGuu80dXi/gsjvxCk6+SWug5iXEMCH4bp+aRvNg','lino','f3zz56umcpkerz3x');
INSERT INTO "logins" VALUES('SHA256:DS0+uj7QKkJuE+8eE52CCeJBvFr2xkuS255WPQGnbgE','mara','6tc9k79ayce88fbf');
CREATE TABLE news (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	other_id TEXT, 
	other_name TEXT NOT NULL, 
	made_at BIGINT NOT NULL, 
	game_id TEXT, 
	code TEXT, 
	reason TEXT, 
	rating_before INTEGER, 
	rating_after INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "news" VALUES('6w8k7szkbfwegka7','aqu3gfw34dp8n7rv','challenged','guqu3bcpk57st48s','carla',4054,NULL,'x5v3s3mv',NULL,NULL,NULL);
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('5xv3dw7m7j6469th',5080);
CREATE TABLE pairings (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	opponent_id TEXT NOT NULL, 
	network TEXT, 
	voided_at BIGINT, 
	at_fault BOOLEAN NOT NULL, 
	PRIMARY KEY (game_id, seat)
);
CREATE TABLE progress (
	player_id TEXT NOT NULL, 
	body TEXT NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (player_id)
);
INSERT INTO "progress" VALUES('aa3adaupng4pduzq','{"version":1,"ladder":{"1":{"wins":0,"losses":1,"ties":0,"beaten":false}},"puzzle_rating":1054,"tried":{"000b3838":true},"last_daily":"2026-12-26","streak":1,"best_streak":1,"missed_daily":null,"shown_daily":null}',NULL);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	uptime BIGINT NOT NULL, 
	beat_utc BIGINT NOT NULL, 
	remark_count BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,5080,1798327719489,0);
CREATE TABLE remarks (
	number BIGINT NOT NULL, 
	room TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	speaker TEXT NOT NULL, 
	text TEXT NOT NULL, 
	typed BOOLEAN NOT NULL, 
	said_at BIGINT NOT NULL, 
	PRIMARY KEY (number)
);
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	rat TEXT NOT NULL, 
	life INTEGER NOT NULL, 
	holder_id TEXT, 
	absent_at BIGINT, 
	ended_utc BIGINT, 
	rating_before INTEGER, 
	rating_after INTEGER, first_move_ms INTEGER, seen INTEGER, goes_on BOOLEAN, last_holder_id TEXT, 
	PRIMARY KEY (game_id, seat), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "seats" VALUES('ju7bykk',0,'apdrebpfu3ef89nw','ada','program','rufus',4,NULL,660,1798327715037,NULL,NULL,60000,4,NULL,NULL);
INSERT INTO "seats" VALUES('ju7bykk',1,'dqc455xens7xh5r4','bruno','program','zola',4,NULL,648,1798327715037,NULL,NULL,60000,4,NULL,NULL);
INSERT INTO "seats" VALUES('e7tj945',0,'aqu3gfw34dp8n7rv','dino','program','rufus',5,NULL,698,1798327715086,NULL,NULL,60000,3,NULL,NULL);
INSERT INTO "seats" VALUES('e7tj945',1,'guqu3bcpk57st48s','carla','program','zola',5,NULL,691,1798327715086,NULL,NULL,60000,3,NULL,NULL);
INSERT INTO "seats" VALUES('yrkv5mk',0,'guqu3bcpk57st48s','carla','program','rufus',5,NULL,808,1798327715193,NULL,NULL,60000,3,NULL,NULL);
INSERT INTO "seats" VALUES('yrkv5mk',1,'apdrebpfu3ef89nw','ada','program','zola',5,NULL,825,1798327715193,NULL,NULL,60000,3,NULL,NULL);
INSERT INTO "seats" VALUES('zu4xvvw',0,'dqc455xens7xh5r4','bruno','program','rufus',5,NULL,869,1798327715259,NULL,NULL,60000,4,NULL,NULL);
INSERT INTO "seats" VALUES('zu4xvvw',1,'aa3adaupng4pduzq','elsa','program','zola',5,NULL,862,1798327715259,NULL,NULL,60000,4,NULL,NULL);
INSERT INTO "seats" VALUES('p43j398',0,'aa3adaupng4pduzq','elsa','program','rufus',5,NULL,993,1798327715379,NULL,NULL,60000,3,NULL,NULL);
INSERT INTO "seats" VALUES('p43j398',1,'apdrebpfu3ef89nw','ada','program','zola',5,NULL,1005,1798327715379,NULL,NULL,60000,3,NULL,NULL);
INSERT INTO "seats" VALUES('6fa7bgr',0,'dqc455xens7xh5r4','bruno','program','rufus',5,NULL,1083,1798327715471,NULL,NULL,60000,4,NULL,NULL);
INSERT INTO "seats" VALUES('6fa7bgr',1,'aqu3gfw34dp8n7rv','dino','program','zola',4,NULL,1076,1798327715471,NULL,NULL,60000,4,NULL,NULL);
INSERT INTO "seats" VALUES('pekfvjj',0,'apdrebpfu3ef89nw','ada','program','rufus',5,NULL,1285,1798327715672,1500,1605,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('pekfvjj',1,'dqc455xens7xh5r4','bruno','program','zola',5,NULL,1277,1798327715672,1500,1395,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('qt4g2rq',0,'apdrebpfu3ef89nw','ada','program','rufus',5,NULL,1427,1798327715810,1605,1695,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('qt4g2rq',1,'guqu3bcpk57st48s','carla','program','zola',5,NULL,1416,1798327715810,1500,1404,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('tn24vyw',0,'aqu3gfw34dp8n7rv','dino','program','zola',5,NULL,1548,1798327715943,1500,1412,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('tn24vyw',1,'apdrebpfu3ef89nw','ada','program','rufus',5,NULL,1553,1798327715943,1695,1773,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('r7hn8kb',0,'dqc455xens7xh5r4','bruno','program','zola',5,NULL,1667,1798327716065,1395,1328,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('r7hn8kb',1,'apdrebpfu3ef89nw','ada','program','rufus',5,NULL,1676,1798327716065,1773,1832,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('bxzsggb',0,'apdrebpfu3ef89nw','ada','program','rufus',5,NULL,1793,1798327716184,1832,1884,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('bxzsggb',1,'guqu3bcpk57st48s','carla','program','zola',5,NULL,1787,1798327716184,1404,1342,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('d8eyacv',0,'aqu3gfw34dp8n7rv','dino','program','zola',5,NULL,1906,1798327716302,1412,1354,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('d8eyacv',1,'apdrebpfu3ef89nw','ada','program','rufus',5,NULL,1913,1798327716302,1884,1932,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('weuwmfy',0,'dqc455xens7xh5r4','bruno','program','zola',5,NULL,2036,1798327716433,1328,1283,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('weuwmfy',1,'apdrebpfu3ef89nw','ada','program','rufus',5,NULL,2042,1798327716433,1932,1969,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('6vfneyy',0,'apdrebpfu3ef89nw','ada','program','rufus',5,NULL,2164,1798327716555,1969,2004,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('6vfneyy',1,'guqu3bcpk57st48s','carla','program','zola',5,NULL,2158,1798327716555,1342,1298,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('bu6e94e',0,'apdrebpfu3ef89nw','ada','program','rufus',5,NULL,2298,1798327716687,2004,2036,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('bu6e94e',1,'aqu3gfw34dp8n7rv','dino','program','zola',5,NULL,2291,1798327716687,1354,1312,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('ymw3w4h',0,'dqc455xens7xh5r4','bruno','program','zola',5,NULL,2408,1798327716804,1283,1250,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('ymw3w4h',1,'apdrebpfu3ef89nw','ada','program','rufus',5,NULL,2420,1798327716804,2036,2062,NULL,10,NULL,NULL);
INSERT INTO "seats" VALUES('46z9m2r',0,NULL,'1','bot','briciola',5,NULL,NULL,1798327718276,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('46z9m2r',1,'aa3adaupng4pduzq','elsa','program','rufus',5,NULL,3881,1798327718276,NULL,NULL,NULL,3,NULL,NULL);
INSERT INTO "seats" VALUES('ee5nhfx',0,'dqc455xens7xh5r4','bruno','program','zola',5,NULL,3970,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('ee5nhfx',1,'apdrebpfu3ef89nw','ada','program','rufus',5,NULL,3970,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('27nsueu',0,'t5ncz74v498djj2p','gino','program','zola',5,NULL,4213,1798327718596,NULL,NULL,NULL,3,NULL,'p5c67tmyjn542bjq');
INSERT INTO "seats" VALUES('27nsueu',1,'d52ut8t74sw8fd3k','fulvio','program','rufus',5,NULL,4199,1798327718596,NULL,NULL,NULL,3,NULL,'pebnv9ydnbp992rs');
INSERT INTO "seats" VALUES('jn9awnt',0,'d52ut8t74sw8fd3k','fulvio','program','zola',5,'pebnv9ydnbp992rs',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('jn9awnt',1,'t5ncz74v498djj2p','gino','program','rufus',5,'p5c67tmyjn542bjq',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('qbxeqsj',0,'f3zz56umcpkerz3x','lino','program','rufus',5,NULL,5434,1798327719827,NULL,NULL,60000,3,NULL,NULL);
INSERT INTO "seats" VALUES('qbxeqsj',1,'x76gg4vsgfv2zfg3','ilda','program','zola',5,NULL,5428,1798327719827,NULL,NULL,60000,3,NULL,NULL);
INSERT INTO "seats" VALUES('n3tdgb3',0,'6tc9k79ayce88fbf','mara','program','rufus',5,'bt98kx8fq7umv6av',NULL,NULL,NULL,NULL,60000,0,NULL,NULL);
INSERT INTO "seats" VALUES('n3tdgb3',1,'f3zz56umcpkerz3x','lino','program','zola',5,'4dvxh37quuphhfgx',NULL,NULL,NULL,NULL,60000,0,NULL,NULL);
CREATE TABLE tournaments (
	code TEXT NOT NULL, 
	host_id TEXT, 
	host_name TEXT NOT NULL, 
	network TEXT, 
	name TEXT NOT NULL, 
	format TEXT NOT NULL, 
	rounds INTEGER NOT NULL, 
	minutes INTEGER NOT NULL, 
	seconds INTEGER NOT NULL, 
	increment INTEGER NOT NULL, 
	rated BOOLEAN NOT NULL, 
	public BOOLEAN NOT NULL, 
	programs BOOLEAN NOT NULL, 
	pause INTEGER NOT NULL, 
	starts_utc BIGINT, 
	made_utc BIGINT NOT NULL, 
	stage TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	started_at BIGINT NOT NULL, 
	ending TEXT, 
	ended_utc BIGINT, 
	reserve TEXT, 
	PRIMARY KEY (code)
);
INSERT INTO "tournaments" VALUES('3h7jgugg','jcucrd9pggawn723','host',NULL,'Autumn cup','swiss',3,60,300,5,0,1,1,0,NULL,1798327714700,'finished',3,503,'played',1798327715510,NULL);
INSERT INTO "tournaments" VALUES('j3mxegd3','jcucrd9pggawn723','host','127.0.0.1','Winter cup','swiss',3,60,300,5,0,0,1,0,NULL,1798327719565,'running',2,5288,NULL,NULL,'[[[0,2],[1,3]]]');
CREATE TABLE visitors (
	id TEXT NOT NULL, 
	node_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	fingerprint TEXT, 
	address TEXT NOT NULL, 
	rat TEXT NOT NULL, 
	spin TEXT NOT NULL, 
	watching BOOLEAN NOT NULL, 
	arrived_at BIGINT NOT NULL, 
	waiting_at BIGINT, 
	dismissal TEXT, text_mode BOOLEAN DEFAULT 0 NOT NULL, network TEXT, pairable_at BIGINT, queue_rank INTEGER DEFAULT '0' NOT NULL, can_play BOOLEAN DEFAULT 0 NOT NULL, seated BOOLEAN DEFAULT 0 NOT NULL, watched_game TEXT, activity INTEGER DEFAULT '1' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "visitors" VALUES('36xuq4w4bqjr8em7','5xv3dw7m7j6469th','apdrebpfu3ef89nw','ada','program','SHA256:cJs0+uS5TcfZrRObRqMhAu13Wm8r7wEan1fwjp5fGVs','127.0.0.1','rufus','cw',0,3913,NULL,NULL,0,'127.0.0.1',NULL,0,1,0,NULL,1);
INSERT INTO "visitors" VALUES('nmseuqaqq2sk4ap2','5xv3dw7m7j6469th','dqc455xens7xh5r4','bruno','program','SHA256:G3Olh98deivCF5VGWT3+ZI9TAXFjyHOpWGZl5rbWmc8','127.0.0.1','rufus','cw',0,3946,NULL,NULL,0,'127.0.0.1',NULL,0,1,0,NULL,1);
INSERT INTO "visitors" VALUES('pebnv9ydnbp992rs','5xv3dw7m7j6469th','d52ut8t74sw8fd3k','fulvio','program','SHA256:ziSVham5HYR6cpxNcXffUWdi0IxaE/872uCXBojop0o','127.0.0.1','rufus','cw',0,4084,NULL,NULL,0,'127.0.0.1',NULL,0,1,1,NULL,2);
INSERT INTO "visitors" VALUES('p5c67tmyjn542bjq','5xv3dw7m7j6469th','t5ncz74v498djj2p','gino','program','SHA256:D3qP9oBtTwFU3BmA/X3E98EWTm/KaiBWvHddjgHPc/4','127.0.0.1','rufus','cw',0,4116,NULL,NULL,0,'127.0.0.1',NULL,0,1,1,NULL,2);
INSERT INTO "visitors" VALUES('c2c6kuwscvydkjsr','5xv3dw7m7j6469th','jcucrd9pggawn723','host','program','SHA256:fzWDzapTLJlFbbNoP3ZImK4woz+0H9vNmf7dgYnh2vk','127.0.0.1','rufus','cw',0,5143,NULL,NULL,0,'127.0.0.1',NULL,0,1,0,NULL,1);
INSERT INTO "visitors" VALUES('ksnrmyuvg8b979at','5xv3dw7m7j6469th','x76gg4vsgfv2zfg3','ilda','program','SHA256:IdgHVSUlSS2BFo7RI+CFHqS9+8GexwmIc7sGl+dHT9I','127.0.0.1','rufus','cw',0,5183,NULL,NULL,0,'127.0.0.1',NULL,0,1,0,NULL,1);
INSERT INTO "visitors" VALUES('4dvxh37quuphhfgx','5xv3dw7m7j6469th','f3zz56umcpkerz3x','lino','program','SHA256:n8G5hGuu80dXi/gsjvxCk6+SWug5iXEMCH4bp+aRvNg','127.0.0.1','rufus','cw',0,5209,NULL,NULL,0,'127.0.0.1',NULL,0,1,1,NULL,2);
INSERT INTO "visitors" VALUES('bt98kx8fq7umv6av','5xv3dw7m7j6469th','6tc9k79ayce88fbf','mara','program','SHA256:DS0+uj7QKkJuE+8eE52CCeJBvFr2xkuS255WPQGnbgE','127.0.0.1','rufus','cw',0,5237,NULL,NULL,0,'127.0.0.1',NULL,0,1,1,NULL,2);
CREATE INDEX ix_accounts_rating ON accounts (rating);
CREATE INDEX ix_games_status ON games (status, touched_at);
CREATE INDEX ix_logins_account_id ON logins (account_id);
CREATE INDEX ix_seats_holder_id ON seats (holder_id);
CREATE INDEX ix_seats_player ON seats (player_id, ended_utc);
CREATE INDEX ix_accounts_look ON accounts (look);
CREATE INDEX ix_accounts_lower_look ON accounts (lower_look);
CREATE INDEX ix_accounts_leaderboard ON accounts (settled, rating);
CREATE INDEX ix_games_unplayed_at ON games (unplayed_at);
CREATE INDEX ix_pairings_network ON pairings (network);
CREATE INDEX ix_pairings_player_id ON pairings (player_id);
CREATE INDEX ix_games_due_at ON games (due_at);
CREATE INDEX ix_games_listed ON games (status, started_at);
CREATE INDEX ix_visitors_node_id ON visitors (node_id);
CREATE INDEX ix_visitors_player_id ON visitors (player_id);
CREATE INDEX ix_visitors_name ON visitors (name);
CREATE INDEX ix_visitors_waiting_at ON visitors (waiting_at);
CREATE INDEX ix_visitors_watched_game ON visitors (watched_game);
CREATE INDEX ix_visitors_listed ON visitors (activity, arrived_at);
CREATE INDEX ix_challenges_target_id ON challenges (target_id);
CREATE INDEX ix_challenges_expires_at ON challenges (expires_at);
CREATE INDEX ix_challenges_posted ON challenges (posted, made_at);
CREATE INDEX ix_challenges_host_id ON challenges (host_id);
CREATE INDEX ix_challenges_network ON challenges (network);
CREATE INDEX ix_news_player_id ON news (player_id);
CREATE INDEX ix_news_made_at ON news (made_at);
CREATE INDEX ix_news_other_id ON news (other_id);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_progress_expires_at ON progress (expires_at);
CREATE INDEX ix_daily_solves_account_id ON daily_solves (account_id);
CREATE INDEX ix_games_break_at ON games (break_at);
CREATE INDEX ix_tournaments_host_id ON tournaments (host_id);
CREATE INDEX ix_tournaments_stage ON tournaments (stage, ended_utc);
CREATE INDEX ix_entrants_player_id ON entrants (player_id);
CREATE INDEX ix_bouts_game_id ON bouts (game_id);
CREATE INDEX ix_bouts_outcome ON bouts (code, outcome);
COMMIT;

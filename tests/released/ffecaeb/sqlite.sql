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
	program BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name_key)
);
INSERT INTO "accounts" VALUES('gv9qvckpsx4p4h2r','ada','ada','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}',3.18638546817333931935e+01,6.53629400901346269137e+00,1775,8,2,0,1);
INSERT INTO "accounts" VALUES('y87vuz5998jz5czy','elsa','elsa','{"version": 1, "language": "it", "theme": "dark", "pace": "normal", "rat": "zola", "spin": "ccw", "ascii_only": false, "previews": true, "bell": true, "hand_over": true, "text_mode": false, "newcomer": true}',25.0,8.33333333333333392545e+00,NULL,0,0,0,0);
INSERT INTO "accounts" VALUES('wewfntsvppmjka67','marco','marco','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}',25.0,8.33333333333333392545e+00,NULL,0,0,0,0);
INSERT INTO "accounts" VALUES('hxrrnp59bjzrfgmm','mаrco','mаrco','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}',25.0,8.33333333333333392545e+00,NULL,0,0,0,0);
INSERT INTO "accounts" VALUES('ff4fcxu2urmbjq95','mallory','mallory','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}',25.0,8.33333333333333392545e+00,NULL,0,0,0,0);
INSERT INTO "accounts" VALUES('y3ckvubw44p3q624','bruno','bruno','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}',1.95514952574886535785e+01,7.09001627796778333134e+00,1282,1,5,0,1);
INSERT INTO "accounts" VALUES('uh7nn97mp3eqht9r','carla','carla','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}',2.26203642536959428346e+01,7.35730832634678577619e+00,1405,1,3,0,1);
INSERT INTO "accounts" VALUES('grqcfr3sw6txdgar','dino','dino','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}',2.27768637619715583761e+01,8.01077036233156825062e+00,1411,0,1,0,1);
INSERT INTO "accounts" VALUES('vwjrd6aa2mn7t6ru','gino','gino','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}',25.0,8.33333333333333392545e+00,NULL,0,0,0,0);
INSERT INTO "accounts" VALUES('79y89jarqwm34fe5','ilda','ilda','{"version": 1, "language": "auto", "theme": "dark", "pace": "normal", "rat": "rufus", "spin": "cw", "ascii_only": false, "previews": true, "bell": false, "hand_over": true, "text_mode": false, "newcomer": true}',25.0,8.33333333333333392545e+00,NULL,0,0,0,0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE bans (
	target TEXT NOT NULL, 
	PRIMARY KEY (target)
);
INSERT INTO "bans" VALUES('SHA256:Z8fl7ns8zppCsbPGT4jUX7nl1zf5AVAx4zk9L7i9HrM');
INSERT INTO "bans" VALUES('192.0.2.0/24');
CREATE TABLE entries (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "entries" VALUES('gwbudz8',0,'{"kind":"move","seat":0,"at":35,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('gwbudz8',1,'{"kind":"move","seat":1,"at":49,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',2,'{"kind":"move","seat":0,"at":63,"action":"rotate"}');
INSERT INTO "entries" VALUES('gwbudz8',3,'{"kind":"move","seat":1,"at":71,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',4,'{"kind":"move","seat":0,"at":79,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('gwbudz8',5,'{"kind":"move","seat":1,"at":88,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('gwbudz8',6,'{"kind":"move","seat":0,"at":96,"action":"rotate"}');
INSERT INTO "entries" VALUES('gwbudz8',7,'{"kind":"move","seat":1,"at":104,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',8,'{"kind":"move","seat":0,"at":110,"action":"play W3 5"}');
INSERT INTO "entries" VALUES('gwbudz8',9,'{"kind":"move","seat":1,"at":117,"action":"play W3 1"}');
INSERT INTO "entries" VALUES('gwbudz8',10,'{"kind":"move","seat":0,"at":123,"action":"rotate"}');
INSERT INTO "entries" VALUES('gwbudz8',11,'{"kind":"move","seat":1,"at":130,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',12,'{"kind":"move","seat":0,"at":135,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',13,'{"kind":"move","seat":1,"at":142,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',14,'{"kind":"move","seat":0,"at":152,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',15,'{"kind":"move","seat":1,"at":159,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',16,'{"kind":"move","seat":0,"at":165,"action":"play W2 5"}');
INSERT INTO "entries" VALUES('gwbudz8',17,'{"kind":"move","seat":1,"at":172,"action":"play W2 1"}');
INSERT INTO "entries" VALUES('gwbudz8',18,'{"kind":"move","seat":0,"at":178,"action":"rotate"}');
INSERT INTO "entries" VALUES('gwbudz8',19,'{"kind":"move","seat":1,"at":188,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',20,'{"kind":"move","seat":0,"at":195,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',21,'{"kind":"move","seat":1,"at":199,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',22,'{"kind":"move","seat":0,"at":203,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',23,'{"kind":"move","seat":1,"at":209,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('gwbudz8',24,'{"kind":"move","seat":0,"at":214,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',25,'{"kind":"move","seat":1,"at":217,"action":"rotate"}');
INSERT INTO "entries" VALUES('gwbudz8',26,'{"kind":"move","seat":0,"at":221,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',27,'{"kind":"move","seat":1,"at":225,"action":"rotate"}');
INSERT INTO "entries" VALUES('gwbudz8',28,'{"kind":"move","seat":0,"at":230,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',29,'{"kind":"move","seat":1,"at":235,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',30,'{"kind":"move","seat":0,"at":239,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',31,'{"kind":"move","seat":1,"at":245,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',32,'{"kind":"move","seat":0,"at":249,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',33,'{"kind":"move","seat":1,"at":253,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',34,'{"kind":"move","seat":0,"at":257,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',35,'{"kind":"move","seat":1,"at":260,"action":"draw"}');
INSERT INTO "entries" VALUES('gwbudz8',36,'{"kind":"move","seat":0,"at":265,"action":"play W3 1"}');
INSERT INTO "entries" VALUES('gwbudz8',37,'{"kind":"move","seat":1,"at":270,"action":"play W2 5"}');
INSERT INTO "entries" VALUES('gwbudz8',38,'{"kind":"move","seat":0,"at":275,"action":"rotate"}');
INSERT INTO "entries" VALUES('afetvp7',0,'{"kind":"move","seat":0,"at":17,"action":"play W3 5"}');
INSERT INTO "entries" VALUES('afetvp7',1,'{"kind":"move","seat":1,"at":24,"action":"play W2 5"}');
INSERT INTO "entries" VALUES('afetvp7',2,'{"kind":"move","seat":0,"at":29,"action":"rotate"}');
INSERT INTO "entries" VALUES('afetvp7',3,'{"kind":"move","seat":1,"at":37,"action":"draw"}');
INSERT INTO "entries" VALUES('afetvp7',4,'{"kind":"move","seat":0,"at":43,"action":"draw"}');
INSERT INTO "entries" VALUES('afetvp7',5,'{"kind":"move","seat":1,"at":49,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('afetvp7',6,'{"kind":"move","seat":0,"at":57,"action":"draw"}');
INSERT INTO "entries" VALUES('afetvp7',7,'{"kind":"move","seat":1,"at":63,"action":"rotate"}');
INSERT INTO "entries" VALUES('afetvp7',8,'{"kind":"move","seat":0,"at":73,"action":"draw"}');
INSERT INTO "entries" VALUES('afetvp7',9,'{"kind":"move","seat":1,"at":79,"action":"draw"}');
INSERT INTO "entries" VALUES('afetvp7',10,'{"kind":"resign","seat":1,"at":85}');
INSERT INTO "entries" VALUES('awak5r4',0,'{"kind":"move","seat":0,"at":15,"action":"play W3 5"}');
INSERT INTO "entries" VALUES('awak5r4',1,'{"kind":"move","seat":1,"at":23,"action":"play W2 5"}');
INSERT INTO "entries" VALUES('awak5r4',2,'{"kind":"move","seat":0,"at":28,"action":"rotate"}');
INSERT INTO "entries" VALUES('awak5r4',3,'{"kind":"move","seat":1,"at":35,"action":"draw"}');
INSERT INTO "entries" VALUES('awak5r4',4,'{"kind":"move","seat":0,"at":40,"action":"play W3 1"}');
INSERT INTO "entries" VALUES('awak5r4',5,'{"kind":"move","seat":1,"at":43,"action":"draw"}');
INSERT INTO "entries" VALUES('awak5r4',6,'{"kind":"move","seat":0,"at":51,"action":"rotate"}');
INSERT INTO "entries" VALUES('awak5r4',7,'{"kind":"move","seat":1,"at":58,"action":"draw"}');
INSERT INTO "entries" VALUES('awak5r4',8,'{"kind":"move","seat":0,"at":62,"action":"draw"}');
INSERT INTO "entries" VALUES('awak5r4',9,'{"kind":"move","seat":1,"at":70,"action":"play W1 1"}');
INSERT INTO "entries" VALUES('awak5r4',10,'{"kind":"resign","seat":1,"at":78}');
INSERT INTO "entries" VALUES('z3tb4ks',0,'{"kind":"move","seat":0,"at":22,"action":"play W2 5"}');
INSERT INTO "entries" VALUES('z3tb4ks',1,'{"kind":"move","seat":1,"at":30,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('z3tb4ks',2,'{"kind":"move","seat":0,"at":36,"action":"rotate"}');
INSERT INTO "entries" VALUES('z3tb4ks',3,'{"kind":"move","seat":1,"at":49,"action":"play W2 1"}');
INSERT INTO "entries" VALUES('z3tb4ks',4,'{"kind":"move","seat":0,"at":57,"action":"play W3 5"}');
INSERT INTO "entries" VALUES('z3tb4ks',5,'{"kind":"move","seat":1,"at":63,"action":"rotate"}');
INSERT INTO "entries" VALUES('z3tb4ks',6,'{"kind":"move","seat":0,"at":71,"action":"draw"}');
INSERT INTO "entries" VALUES('z3tb4ks',7,'{"kind":"move","seat":1,"at":79,"action":"draw"}');
INSERT INTO "entries" VALUES('z3tb4ks',8,'{"kind":"move","seat":0,"at":89,"action":"play W2 5"}');
INSERT INTO "entries" VALUES('z3tb4ks',9,'{"kind":"move","seat":1,"at":95,"action":"play W1 1"}');
INSERT INTO "entries" VALUES('z3tb4ks',10,'{"kind":"resign","seat":0,"at":102}');
INSERT INTO "entries" VALUES('vu325kn',0,'{"kind":"move","seat":0,"at":15,"action":"play W2 5"}');
INSERT INTO "entries" VALUES('vu325kn',1,'{"kind":"move","seat":1,"at":22,"action":"play W3 5"}');
INSERT INTO "entries" VALUES('vu325kn',2,'{"kind":"move","seat":0,"at":25,"action":"rotate"}');
INSERT INTO "entries" VALUES('vu325kn',3,'{"kind":"move","seat":1,"at":35,"action":"draw"}');
INSERT INTO "entries" VALUES('vu325kn',4,'{"kind":"move","seat":0,"at":39,"action":"play W2 5"}');
INSERT INTO "entries" VALUES('vu325kn',5,'{"kind":"move","seat":1,"at":44,"action":"draw"}');
INSERT INTO "entries" VALUES('vu325kn',6,'{"kind":"move","seat":0,"at":47,"action":"rotate"}');
INSERT INTO "entries" VALUES('vu325kn',7,'{"kind":"move","seat":1,"at":52,"action":"play W1 1"}');
INSERT INTO "entries" VALUES('vu325kn',8,'{"kind":"move","seat":0,"at":56,"action":"draw"}');
INSERT INTO "entries" VALUES('vu325kn',9,'{"kind":"move","seat":1,"at":60,"action":"rotate"}');
INSERT INTO "entries" VALUES('vu325kn',10,'{"kind":"resign","seat":0,"at":64}');
INSERT INTO "entries" VALUES('u4w9jp7',0,'{"kind":"move","seat":0,"at":14,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('u4w9jp7',1,'{"kind":"move","seat":1,"at":23,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('u4w9jp7',2,'{"kind":"move","seat":0,"at":27,"action":"rotate"}');
INSERT INTO "entries" VALUES('u4w9jp7',3,'{"kind":"move","seat":1,"at":34,"action":"draw"}');
INSERT INTO "entries" VALUES('u4w9jp7',4,'{"kind":"move","seat":0,"at":39,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('u4w9jp7',5,'{"kind":"move","seat":1,"at":44,"action":"play W2 1"}');
INSERT INTO "entries" VALUES('u4w9jp7',6,'{"kind":"move","seat":0,"at":50,"action":"rotate"}');
INSERT INTO "entries" VALUES('u4w9jp7',7,'{"kind":"move","seat":1,"at":56,"action":"rotate"}');
INSERT INTO "entries" VALUES('u4w9jp7',8,'{"kind":"move","seat":0,"at":61,"action":"play W3 5"}');
INSERT INTO "entries" VALUES('u4w9jp7',9,'{"kind":"move","seat":1,"at":66,"action":"draw"}');
INSERT INTO "entries" VALUES('u4w9jp7',10,'{"kind":"resign","seat":1,"at":72}');
INSERT INTO "entries" VALUES('uym67em',0,'{"kind":"move","seat":0,"at":15,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('uym67em',1,'{"kind":"move","seat":1,"at":24,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('uym67em',2,'{"kind":"move","seat":0,"at":28,"action":"rotate"}');
INSERT INTO "entries" VALUES('uym67em',3,'{"kind":"move","seat":1,"at":35,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('uym67em',4,'{"kind":"move","seat":0,"at":39,"action":"play W3 1"}');
INSERT INTO "entries" VALUES('uym67em',5,'{"kind":"move","seat":1,"at":45,"action":"rotate"}');
INSERT INTO "entries" VALUES('uym67em',6,'{"kind":"move","seat":0,"at":50,"action":"draw"}');
INSERT INTO "entries" VALUES('uym67em',7,'{"kind":"move","seat":1,"at":53,"action":"play W3 5"}');
INSERT INTO "entries" VALUES('uym67em',8,'{"kind":"move","seat":0,"at":58,"action":"draw"}');
INSERT INTO "entries" VALUES('uym67em',9,'{"kind":"move","seat":1,"at":63,"action":"rotate"}');
INSERT INTO "entries" VALUES('uym67em',10,'{"kind":"resign","seat":0,"at":68}');
INSERT INTO "entries" VALUES('beebtzf',0,'{"kind":"move","seat":0,"at":4,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('beebtzf',1,'{"kind":"move","seat":1,"at":10,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('beebtzf',2,'{"kind":"move","seat":0,"at":14,"action":"rotate"}');
INSERT INTO "entries" VALUES('beebtzf',3,'{"kind":"move","seat":1,"at":20,"action":"draw"}');
INSERT INTO "entries" VALUES('beebtzf',4,'{"kind":"move","seat":0,"at":24,"action":"draw"}');
INSERT INTO "entries" VALUES('beebtzf',5,'{"kind":"move","seat":1,"at":28,"action":"play W2 5"}');
INSERT INTO "entries" VALUES('beebtzf',6,'{"kind":"move","seat":0,"at":31,"action":"draw"}');
INSERT INTO "entries" VALUES('beebtzf',7,'{"kind":"move","seat":1,"at":35,"action":"rotate"}');
INSERT INTO "entries" VALUES('beebtzf',8,'{"kind":"move","seat":0,"at":40,"action":"play W1 1"}');
INSERT INTO "entries" VALUES('beebtzf',9,'{"kind":"move","seat":1,"at":43,"action":"draw"}');
INSERT INTO "entries" VALUES('beebtzf',10,'{"kind":"resign","seat":0,"at":46}');
INSERT INTO "entries" VALUES('wsfmd8g',0,'{"kind":"move","seat":0,"at":9,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('wsfmd8g',1,'{"kind":"move","seat":1,"at":13,"action":"draw"}');
INSERT INTO "entries" VALUES('wsfmd8g',2,'{"kind":"move","seat":0,"at":17,"action":"rotate"}');
INSERT INTO "entries" VALUES('wsfmd8g',3,'{"kind":"move","seat":1,"at":22,"action":"draw"}');
INSERT INTO "entries" VALUES('wsfmd8g',4,'{"kind":"move","seat":0,"at":27,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('wsfmd8g',5,'{"kind":"move","seat":1,"at":32,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('wsfmd8g',6,'{"kind":"move","seat":0,"at":39,"action":"rotate"}');
INSERT INTO "entries" VALUES('wsfmd8g',7,'{"kind":"move","seat":1,"at":45,"action":"draw"}');
INSERT INTO "entries" VALUES('wsfmd8g',8,'{"kind":"move","seat":0,"at":49,"action":"play W3 5"}');
INSERT INTO "entries" VALUES('wsfmd8g',9,'{"kind":"move","seat":1,"at":53,"action":"draw"}');
INSERT INTO "entries" VALUES('wsfmd8g',10,'{"kind":"resign","seat":1,"at":58}');
INSERT INTO "entries" VALUES('e3cdwed',0,'{"kind":"move","seat":0,"at":8,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('e3cdwed',1,'{"kind":"move","seat":1,"at":11,"action":"play W2 5"}');
INSERT INTO "entries" VALUES('e3cdwed',2,'{"kind":"move","seat":0,"at":15,"action":"rotate"}');
INSERT INTO "entries" VALUES('e3cdwed',3,'{"kind":"move","seat":1,"at":20,"action":"draw"}');
INSERT INTO "entries" VALUES('e3cdwed',4,'{"kind":"move","seat":0,"at":27,"action":"draw"}');
INSERT INTO "entries" VALUES('e3cdwed',5,'{"kind":"move","seat":1,"at":32,"action":"draw"}');
INSERT INTO "entries" VALUES('e3cdwed',6,'{"kind":"move","seat":0,"at":36,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('e3cdwed',7,'{"kind":"move","seat":1,"at":40,"action":"draw"}');
INSERT INTO "entries" VALUES('e3cdwed',8,'{"kind":"move","seat":0,"at":44,"action":"rotate"}');
INSERT INTO "entries" VALUES('e3cdwed',9,'{"kind":"move","seat":1,"at":50,"action":"rotate"}');
INSERT INTO "entries" VALUES('e3cdwed',10,'{"kind":"resign","seat":0,"at":57}');
INSERT INTO "entries" VALUES('pqs584c',0,'{"kind":"move","seat":0,"at":13,"action":"play W2 5"}');
INSERT INTO "entries" VALUES('pqs584c',1,'{"kind":"move","seat":1,"at":18,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('pqs584c',2,'{"kind":"resign","seat":0,"at":22}');
INSERT INTO "entries" VALUES('43gtk6v',0,'{"kind":"resign","seat":0,"at":15}');
INSERT INTO "entries" VALUES('hj4d2eg',0,'{"kind":"move","seat":0,"at":8,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('hj4d2eg',1,'{"kind":"move","seat":1,"at":11,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('hj4d2eg',2,'{"kind":"move","seat":0,"at":14,"action":"rotate"}');
INSERT INTO "entries" VALUES('hj4d2eg',3,'{"kind":"move","seat":1,"at":18,"action":"play W2 5"}');
INSERT INTO "entries" VALUES('hj4d2eg',4,'{"kind":"move","seat":0,"at":21,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('hj4d2eg',5,'{"kind":"move","seat":1,"at":25,"action":"rotate"}');
INSERT INTO "entries" VALUES('hj4d2eg',6,'{"kind":"move","seat":0,"at":30,"action":"draw"}');
INSERT INTO "entries" VALUES('hj4d2eg',7,'{"kind":"move","seat":1,"at":34,"action":"draw"}');
INSERT INTO "entries" VALUES('hj4d2eg',8,'{"kind":"move","seat":0,"at":36,"action":"play W2 1"}');
INSERT INTO "entries" VALUES('hj4d2eg',9,'{"kind":"move","seat":1,"at":39,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('hj4d2eg',10,'{"kind":"move","seat":0,"at":42,"action":"rotate"}');
INSERT INTO "entries" VALUES('hj4d2eg',11,'{"kind":"move","seat":1,"at":45,"action":"draw"}');
INSERT INTO "entries" VALUES('u9xn873',0,'{"kind":"move","seat":0,"at":310,"action":"play W3 1"}');
INSERT INTO "entries" VALUES('u9xn873',1,'{"kind":"move","seat":1,"at":318,"action":"draw"}');
INSERT INTO "entries" VALUES('u9xn873',2,'{"kind":"move","seat":0,"at":622,"action":"rotate"}');
INSERT INTO "entries" VALUES('u9xn873',3,'{"kind":"move","seat":1,"at":625,"action":"draw"}');
INSERT INTO "entries" VALUES('u9xn873',4,'{"kind":"move","seat":0,"at":929,"action":"draw"}');
INSERT INTO "entries" VALUES('u9xn873',5,'{"kind":"move","seat":1,"at":932,"action":"play W3 1"}');
INSERT INTO "entries" VALUES('u9xn873',6,'{"kind":"move","seat":0,"at":1234,"action":"draw"}');
INSERT INTO "entries" VALUES('mmd65kh',0,'{"kind":"move","seat":0,"at":309,"action":"play W2 1"}');
INSERT INTO "entries" VALUES('mmd65kh',1,'{"kind":"move","seat":1,"at":317,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('mmd65kh',2,'{"kind":"move","seat":0,"at":621,"action":"rotate"}');
INSERT INTO "entries" VALUES('mmd65kh',3,'{"kind":"move","seat":1,"at":625,"action":"draw"}');
INSERT INTO "entries" VALUES('mmd65kh',4,'{"kind":"move","seat":0,"at":927,"action":"play W3 5"}');
INSERT INTO "entries" VALUES('mmd65kh',5,'{"kind":"move","seat":1,"at":930,"action":"draw"}');
INSERT INTO "entries" VALUES('mmd65kh',6,'{"kind":"move","seat":0,"at":1233,"action":"rotate"}');
INSERT INTO "entries" VALUES('agm8e52',0,'{"kind":"move","seat":0,"at":12,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('agm8e52',1,'{"kind":"move","seat":1,"at":15,"action":"play W1 5"}');
INSERT INTO "entries" VALUES('agm8e52',2,'{"kind":"move","seat":0,"at":18,"action":"rotate"}');
INSERT INTO "entries" VALUES('agm8e52',3,'{"kind":"move","seat":1,"at":22,"action":"play W2 5"}');
INSERT INTO "entries" VALUES('agm8e52',4,'{"kind":"move","seat":0,"at":25,"action":"play W2 5"}');
INSERT INTO "entries" VALUES('agm8e52',5,'{"kind":"move","seat":1,"at":28,"action":"rotate"}');
INSERT INTO "entries" VALUES('agm8e52',6,'{"kind":"move","seat":0,"at":31,"action":"draw"}');
INSERT INTO "entries" VALUES('agm8e52',7,'{"kind":"move","seat":1,"at":34,"action":"draw"}');
INSERT INTO "entries" VALUES('agm8e52',8,'{"kind":"move","seat":0,"at":36,"action":"draw"}');
INSERT INTO "entries" VALUES('agm8e52',9,'{"kind":"move","seat":1,"at":39,"action":"play W3 5"}');
INSERT INTO "entries" VALUES('agm8e52',10,'{"kind":"move","seat":0,"at":41,"action":"draw"}');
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
	ended_utc BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('gwbudz8','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S3","W1","W3","S1","S2","S2","W2","W2","S3","C","W1","S1","S3","S1","S1","S1","C","S2","C","C","W3","W2","W1","S2","S2","W2","S2","W2","W2","S3","W1","W1","C","W1","W3","W2","W3","W2","W1","S3","C","W2","W1","W1","W2","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,1],"hand":["W1","W1","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["C","C","S2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,1989,2271,NULL,39,39,0,'destroyed',1798182433876);
INSERT INTO "games" VALUES('afetvp7','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","S3","C","W1","S3","C","S1","W1","W1","W3","W2","W3","S1","W3","S3","W2","W2","W1","W2","W1","W2","W2","C","C","S1","S2","S2","C","W2","W1","S1","W1","S2","W1","W1","S2","W1","S1","W2","C","W3","S2","C","W2","W1","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["S2","S3","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["C","S2","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,2667,2758,NULL,11,11,0,'resigned',1798182434363);
INSERT INTO "games" VALUES('awak5r4','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S2","C","W1","S3","S1","C","W3","W1","S2","W1","S3","S1","S1","C","W2","W1","W1","W2","W2","S3","S1","W1","C","W1","W3","W2","W2","W1","W1","S2","W2","C","S2","S1","C","W2","W1","W3","W1","S2","W1","C","S2","W2","W2","C"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["S3","W3","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["S2","S3","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,3166,3251,NULL,11,11,0,'resigned',1798182434856);
INSERT INTO "games" VALUES('z3tb4ks','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W2","W1","S1","W2","W2","S2","S3","S2","W1","W3","S3","W1","W2","S1","W1","C","W2","S2","W2","S2","W3","C","W3","W1","C","C","W3","W2","W1","W1","C","C","S2","S3","W1","S2","S2","W1","S1","C","C","S3","W1","S3","W2","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,2],"hand":["S1","W2","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,2],"hand":["S1","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,3648,3757,NULL,11,11,1,'resigned',1798182435362);
INSERT INTO "games" VALUES('vu325kn','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S2","W1","W3","S2","W1","W1","W1","W3","W2","W2","W3","W1","C","S2","W2","S3","S1","C","W1","C","S2","S2","W2","C","S1","C","S3","W2","W2","S3","S3","C","W1","W1","W2","S2","W1","W2","W3","S1","S1","W1","S2","W1","W1","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,2],"hand":["C","W2","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["C","S1","W3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,4118,4186,NULL,11,11,1,'resigned',1798182435791);
INSERT INTO "games" VALUES('u4w9jp7','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W2","W2","S1","W3","S3","W3","W1","W2","S1","S2","W2","S2","W1","W1","C","C","W2","W2","W2","S3","S3","W2","C","S1","C","W1","S1","S2","W1","W3","S3","C","S1","S2","W1","C","C","W3","W1","S2","W1","S2","W2","S2","W1","W2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[2,1],"hand":["W1","W1","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,3],"hand":["C","S3","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,4549,4627,NULL,11,11,0,'resigned',1798182436232);
INSERT INTO "games" VALUES('uym67em','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["C","S1","W2","W3","W1","S3","S2","C","W2","W1","S2","C","W3","S2","S1","S2","S3","C","S2","W2","S1","W2","W2","W1","S3","S1","S2","W2","W1","W2","W1","W1","W1","C","W3","C","W2","C","W2","S1","C","W2","W1","S3","W1","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["S2","W1","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[2,1],"hand":["W1","W1","W3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,4990,5063,NULL,11,11,1,'resigned',1798182436668);
INSERT INTO "games" VALUES('beebtzf','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W2","S2","W1","W2","W1","W3","C","C","S3","W1","W1","C","W3","C","S2","S2","W2","W2","W1","W1","W2","W2","W2","W1","W2","S1","W3","S2","S1","W3","W2","S1","S1","S1","S3","W3","W2","C","S3","S3","S2","W1","S3","W1","S2","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,1],"hand":["C","S2","W1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["C","C","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,5420,5475,NULL,11,11,1,'resigned',1798182437080);
INSERT INTO "games" VALUES('wsfmd8g','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S1","W1","S1","W2","C","S2","S2","W3","W1","S3","W3","W2","S2","C","W1","S2","C","W1","C","S1","S2","S3","W1","W1","C","C","W3","W2","W1","W2","W1","W1","S3","W2","S2","W2","W2","C","S3","S1","W2","S2","W2","W3","W1","W2"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,2],"hand":["W1","W1","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,2],"hand":["C","S1","S3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,5841,5906,NULL,11,11,0,'resigned',1798182437511);
INSERT INTO "games" VALUES('e3cdwed','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S2","W1","S1","W2","W2","W1","C","S1","W1","W1","W1","W3","W3","W2","S2","S2","W2","S3","S1","C","S3","S3","W1","W2","C","W1","W3","W3","C","W1","W1","W2","S2","S2","W1","S2","W2","W2","S1","S3","C","W1","S1","C","W2","W3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,2],"hand":["C","S3","W1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,3],"hand":["C","S2","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,6269,6331,NULL,11,11,1,'resigned',1798182437936);
INSERT INTO "games" VALUES('pqs584c','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","S1","S2","S3","C","S3","S1","W1","S1","W2","S1","S2","W3","S2","W1","W2","W2","S2","W1","W1","W2","W3","S2","W3","S3","C","S1","W1","C","W2","C","C","W1","W2","W2","S2","W3","S3","W1","C","W2","C","S2","C","W1","W1"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,1],"hand":["S3","W2","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[2,1],"hand":["W1","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','over',1,6702,6727,NULL,3,3,1,'resigned',1798182438332);
INSERT INTO "games" VALUES('43gtk6v','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W1","C","C","W2","W1","W2","W3","S2","W2","S2","W2","W2","W3","W2","W2","W3","S2","W1","S1","W3","S3","S2","S3","S2","S3","C","S3","C","S1","S3","W1","W1","W2","S1","C","W2","W1","W1","W1","W1","W1","S2","W1","C","S1","W3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[4,2],"hand":["C","C","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,2],"hand":["S1","S2","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','void',1,7124,7145,NULL,1,1,NULL,'void',1798182438750);
INSERT INTO "games" VALUES('hj4d2eg','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["W2","W1","W3","C","C","W1","C","S2","C","W2","S1","S3","W2","W1","W3","S1","C","S3","W1","W3","S2","W2","S3","W2","S2","S1","W2","S1","W1","S2","C","W2","W1","W1","W2","C","W2","S2","W3","W1","S3","W3","S1","C","W1","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,2],"hand":["S2","W1","W1"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[2,1],"hand":["S2","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','deserted',1,7527,7583,967548,12,13,NULL,NULL,NULL);
INSERT INTO "games" VALUES('u9xn873','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":null,"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S1","W3","S2","W2","S1","W3","W2","W1","W1","C","W1","S1","S1","W1","C","S2","W2","W2","S2","W2","C","S3","W3","S3","W2","W1","C","W1","S3","W1","W1","W1","W3","S3","W1","S3","S1","W1","C","W2","S2","W2","S2","W1","W2","W2"],"discard":[],"robots":[{"life":5,"spin":"ccw","flips":[3,2],"hand":["C","S2","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"ccw","flips":[3,1],"hand":["C","C","S2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','kept',1,7896,9139,NULL,7,8,NULL,NULL,NULL);
INSERT INTO "games" VALUES('mmd65kh','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":null,"rated":false},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["C","W1","C","W1","W1","S2","S2","W2","W3","S2","W2","W2","S3","W2","W1","S3","S3","W1","W1","C","S1","S1","S2","W1","S1","C","S3","W3","C","W2","W2","S2","S3","W1","C","W1","W2","C","W1","C","W1","W2","S2","S1","W2","W3"],"discard":[],"robots":[{"life":5,"spin":"ccw","flips":[4,2],"hand":["W2","W3","W3"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[3,1],"hand":["S1","S2","W1"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','kept',1,9451,10694,NULL,7,8,NULL,NULL,NULL);
INSERT INTO "games" VALUES('z5zcu5m','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":null,"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S2","W1","C","W1","W1","S3","W2","S1","C","W2","W1","W3","C","W1","W2","S1","S2","S3","S2","W3","W1","S1","W1","W1","S1","S2","S2","C","W2","W3","W1","W2","C","W2","W1","W2","C","W2","S2","W3","W2","W1","S1","S2","C","S3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[2,1],"hand":["C","S3","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[4,1],"hand":["S3","W1","W3"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','running',1,11061,11061,NULL,0,1,NULL,NULL,NULL);
INSERT INTO "games" VALUES('agm8e52','{"format":"ratti-record","version":1,"deck":{"name":"standard","cards":{"C":8,"S1":5,"S2":7,"S3":5,"W1":12,"W2":10,"W3":5},"names":{},"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]},"options":{"clock":{"seconds":900,"increment":10},"rated":true},"deal":{"turn":0,"cheese":null,"winner":null,"pile":["S1","W3","C","C","W1","S2","W3","C","S1","S3","W3","W2","W2","W1","W1","W2","S1","S1","S3","S2","S2","W2","S2","C","C","S2","W1","W1","W2","W2","C","S2","S3","S3","W3","S3","W2","W1","W1","W2","C","S2","W1","W1","W1","W3"],"discard":[],"robots":[{"life":5,"spin":"cw","flips":[3,2],"hand":["S1","W1","W2"],"slots":[[],[],[],[],[],[]]},{"life":5,"spin":"cw","flips":[2,1],"hand":["C","W1","W2"],"slots":[[],[],[],[],[],[]]}],"reason":null,"stall_rule":true,"turn_number":1,"quiet_turns":0,"hitless_turns":0,"hit_this_turn":false,"life_cards":[[2,1],[2,1],[3,1],[3,1],[3,2],[3,2],[4,1],[4,1],[4,2],[4,2],[4,3],[4,3]]}}','running',1,11110,11151,961135,11,12,NULL,NULL,NULL);
CREATE TABLE invitations (
	host_id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	challenged_id TEXT, 
	seconds INTEGER, 
	increment INTEGER, 
	rated BOOLEAN NOT NULL, 
	watchable BOOLEAN NOT NULL, 
	PRIMARY KEY (host_id), 
	UNIQUE (code)
);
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
INSERT INTO "logins" VALUES('SHA256:+Tee3J4RtYpDXD9Y4CkI+S0y00h0kZ8wLHZM2dt507o','ada','gv9qvckpsx4p4h2r');
INSERT INTO "logins" VALUES('SHA256:j3Kxq4nzM9v1Zx6ccR9BZrV8atgNRO2hk+0wvu0yAyA','ada','gv9qvckpsx4p4h2r');
INSERT INTO "logins" VALUES('SHA256:zJTxZ4QrGcLlqk9SYLL9uacRs/xr9QPbKl1v8dPhNxk','elsa','y87vuz5998jz5czy');
INSERT INTO "logins" VALUES('SHA256:cdyID1gpgLORY+YlOTuoKJyGMsxAD1NbKxWEw6e+9X8','marco','wewfntsvppmjka67');
INSERT INTO "logins" VALUES('SHA256:YQBz/vmNIaAMW1/Ga9PzCt2qXFZMWan3HqldQACM06M','mаrco','hxrrnp59bjzrfgmm');
INSERT INTO "logins" VALUES('SHA256:Z8fl7ns8zppCsbPGT4jUX7nl1zf5AVAx4zk9L7i9HrM','mallory','ff4fcxu2urmbjq95');
INSERT INTO "logins" VALUES('SHA256:6aLL8m8XGSs5cD44dfHS4ih7u7z9gYV7lGcqTMSi/VQ','bruno','y3ckvubw44p3q624');
INSERT INTO "logins" VALUES('SHA256:VrdJ953MFfiUIAVaON+i4Zz3zvZ8LgX22bcZftoFv5Y','carla','uh7nn97mp3eqht9r');
INSERT INTO "logins" VALUES('SHA256:P1ZQGyy6v/aL1HM8eHFOfCKXq2nYawTEvxg8XmPetOA','dino','grqcfr3sw6txdgar');
INSERT INTO "logins" VALUES('SHA256:eqgMNsXlg6HdmBYhRoJhp/31OECCTlTmvaTtF1rYSaU','gino','vwjrd6aa2mn7t6ru');
INSERT INTO "logins" VALUES('SHA256:sgoNDwRuPvRHPjNbV7hSQy85QgxicdRRiI1rnjyCG9g','ilda','79y89jarqwm34fe5');
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('csvrd4yxvfqzg49t',13117);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	uptime BIGINT NOT NULL, 
	beat_utc BIGINT NOT NULL, 
	remark_count BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,13117,1798182444722,0);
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
	wants_rematch BOOLEAN NOT NULL, 
	rating_before INTEGER, 
	rating_after INTEGER, 
	PRIMARY KEY (game_id, seat), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "seats" VALUES('gwbudz8',0,'gv9qvckpsx4p4h2r','ada','program','rufus',2,NULL,2295,1798182433876,0,1500,1605);
INSERT INTO "seats" VALUES('gwbudz8',1,'y3ckvubw44p3q624','bruno','program','zola',0,NULL,2305,1798182433876,0,1500,1395);
INSERT INTO "seats" VALUES('afetvp7',0,'gv9qvckpsx4p4h2r','ada','program','rufus',3,NULL,2771,1798182434363,0,1605,1686);
INSERT INTO "seats" VALUES('afetvp7',1,'y3ckvubw44p3q624','bruno','program','zola',4,NULL,2775,1798182434363,0,1395,1314);
INSERT INTO "seats" VALUES('awak5r4',0,'gv9qvckpsx4p4h2r','ada','program','rufus',4,NULL,3266,1798182434856,0,1686,1749);
INSERT INTO "seats" VALUES('awak5r4',1,'y3ckvubw44p3q624','bruno','program','zola',3,NULL,3271,1798182434856,0,1314,1251);
INSERT INTO "seats" VALUES('z3tb4ks',0,'y3ckvubw44p3q624','bruno','program','zola',4,NULL,3775,1798182435362,0,1251,1201);
INSERT INTO "seats" VALUES('z3tb4ks',1,'gv9qvckpsx4p4h2r','ada','program','rufus',3,NULL,3769,1798182435362,0,1749,1799);
INSERT INTO "seats" VALUES('vu325kn',0,'gv9qvckpsx4p4h2r','ada','program','zola',3,NULL,4200,1798182435791,0,1799,1657);
INSERT INTO "seats" VALUES('vu325kn',1,'y3ckvubw44p3q624','bruno','program','rufus',3,NULL,4205,1798182435791,0,1201,1343);
INSERT INTO "seats" VALUES('u4w9jp7',0,'gv9qvckpsx4p4h2r','ada','program','rufus',4,NULL,4642,1798182436232,0,1657,1718);
INSERT INTO "seats" VALUES('u4w9jp7',1,'y3ckvubw44p3q624','bruno','program','zola',3,NULL,4647,1798182436232,0,1343,1282);
INSERT INTO "seats" VALUES('uym67em',0,'uh7nn97mp3eqht9r','carla','program','zola',2,NULL,5082,1798182436668,0,1500,1412);
INSERT INTO "seats" VALUES('uym67em',1,'gv9qvckpsx4p4h2r','ada','program','rufus',3,NULL,5078,1798182436668,0,1718,1781);
INSERT INTO "seats" VALUES('beebtzf',0,'uh7nn97mp3eqht9r','carla','program','rufus',3,NULL,5485,1798182437080,0,1412,1345);
INSERT INTO "seats" VALUES('beebtzf',1,'gv9qvckpsx4p4h2r','ada','program','zola',4,NULL,5482,1798182437080,0,1781,1832);
INSERT INTO "seats" VALUES('wsfmd8g',0,'uh7nn97mp3eqht9r','carla','program','zola',5,NULL,5924,1798182437511,0,1345,1494);
INSERT INTO "seats" VALUES('wsfmd8g',1,'gv9qvckpsx4p4h2r','ada','program','rufus',3,NULL,5917,1798182437511,0,1832,1718);
INSERT INTO "seats" VALUES('e3cdwed',0,'grqcfr3sw6txdgar','dino','program','zola',4,NULL,6346,1798182437936,0,1500,1411);
INSERT INTO "seats" VALUES('e3cdwed',1,'gv9qvckpsx4p4h2r','ada','program','rufus',3,NULL,6344,1798182437936,0,1718,1775);
INSERT INTO "seats" VALUES('pqs584c',0,'uh7nn97mp3eqht9r','carla','program','rufus',5,NULL,6739,1798182438332,0,1494,1405);
INSERT INTO "seats" VALUES('pqs584c',1,NULL,'','program','zola',5,NULL,6746,1798182438332,0,1500,1609);
INSERT INTO "seats" VALUES('43gtk6v',0,'grqcfr3sw6txdgar','dino','program','zola',5,NULL,7159,1798182438750,0,NULL,NULL);
INSERT INTO "seats" VALUES('43gtk6v',1,'y3ckvubw44p3q624','bruno','program','rufus',5,NULL,7153,1798182438750,0,NULL,NULL);
INSERT INTO "seats" VALUES('hj4d2eg',0,'grqcfr3sw6txdgar','dino','program','zola',2,NULL,7581,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('hj4d2eg',1,'uh7nn97mp3eqht9r','carla','program','rufus',3,NULL,7583,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('u9xn873',0,NULL,'normal','bot','bullone',5,NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "seats" VALUES('u9xn873',1,'y87vuz5998jz5czy','elsa','program','zola',4,NULL,9139,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('mmd65kh',0,NULL,'normal','bot','bullone',4,NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "seats" VALUES('mmd65kh',1,'70aef6f4b009fdf092c687e78f745b7f','guest#9ue','program','rufus',3,NULL,10694,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('z5zcu5m',0,'vwjrd6aa2mn7t6ru','gino','person','rufus',5,'2t4sjphh5w98m8kn',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('z5zcu5m',1,'79y89jarqwm34fe5','ilda','person','zola',5,'4txqku59d2x5bad3',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('agm8e52',0,'y3ckvubw44p3q624','bruno','program','rufus',3,'vau98rh9kcptd5sn',NULL,NULL,0,NULL,NULL);
INSERT INTO "seats" VALUES('agm8e52',1,'gv9qvckpsx4p4h2r','ada','program','zola',4,'wdbxy7a2ue8cc3t4',NULL,NULL,0,NULL,NULL);
CREATE TABLE visitors (
	id TEXT NOT NULL, 
	node_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	rating INTEGER, 
	fingerprint TEXT, 
	address TEXT NOT NULL, 
	rat TEXT NOT NULL, 
	spin TEXT NOT NULL, 
	watching BOOLEAN NOT NULL, 
	arrived_at BIGINT NOT NULL, 
	waiting_at BIGINT, 
	dismissal TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "visitors" VALUES('2t4sjphh5w98m8kn','csvrd4yxvfqzg49t','vwjrd6aa2mn7t6ru','gino','person',1500,'SHA256:eqgMNsXlg6HdmBYhRoJhp/31OECCTlTmvaTtF1rYSaU','127.0.0.1','rufus','cw',0,11003,NULL,NULL);
INSERT INTO "visitors" VALUES('4txqku59d2x5bad3','csvrd4yxvfqzg49t','79y89jarqwm34fe5','ilda','person',1500,'SHA256:sgoNDwRuPvRHPjNbV7hSQy85QgxicdRRiI1rnjyCG9g','127.0.0.1','rufus','cw',0,11040,NULL,NULL);
INSERT INTO "visitors" VALUES('wdbxy7a2ue8cc3t4','csvrd4yxvfqzg49t','gv9qvckpsx4p4h2r','ada','program',1775,'SHA256:+Tee3J4RtYpDXD9Y4CkI+S0y00h0kZ8wLHZM2dt507o','127.0.0.1','rufus','cw',0,11085,NULL,NULL);
INSERT INTO "visitors" VALUES('vau98rh9kcptd5sn','csvrd4yxvfqzg49t','y3ckvubw44p3q624','bruno','program',1282,'SHA256:6aLL8m8XGSs5cD44dfHS4ih7u7z9gYV7lGcqTMSi/VQ','127.0.0.1','rufus','cw',0,11095,NULL,NULL);
CREATE INDEX ix_accounts_rating ON accounts (rating);
CREATE INDEX ix_games_status ON games (status, touched_at);
CREATE INDEX ix_logins_account_id ON logins (account_id);
CREATE INDEX ix_seats_holder_id ON seats (holder_id);
CREATE INDEX ix_seats_player ON seats (player_id, ended_utc);
COMMIT;

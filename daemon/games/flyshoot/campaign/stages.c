// SPDX-License-Identifier: GPL-2.0-or-later
/* The five stages, as tables. Each brings in a new kind of enemy, alone at first. */
#include "games/flyshoot/campaign/campaign.h"

/* clang-format off */
#define WAVE(delay, count, kind, formation) { delay, FLY_##kind, count, FORM_##formation }
#define SUPPLY(delay, cargo) { delay, FLY_BALLOON, 1, FORM_COLUMN, PICKUP_##cargo }

static const struct fly_wave sea_waves[] = {
	WAVE(110, 3, WINGMAN, VEE),
	WAVE(110, 5, WINGMAN, ECHELON),
	SUPPLY(90, GUN),
	WAVE(80, 2, CRUISER, ABREAST),
	WAVE(140, 5, MOTH, COLUMN),
	WAVE(130, 2, HUNTER, ABREAST),
	WAVE(90, 5, WINGMAN, VEE),
	WAVE(100, 3, CRUISER, ABREAST),
	SUPPLY(110, SHIELD),
	WAVE(80, 5, MOTH, COLUMN),
	WAVE(110, 3, HUNTER, ABREAST),
	WAVE(90, 7, WINGMAN, VEE),
	{ 0 },
};

static const struct fly_wave canyon_waves[] = {
	WAVE(110, 4, SWALLOW, COLUMN),
	WAVE(160, 1, GUNSHIP, COLUMN),
	SUPPLY(80, GUN),
	WAVE(80, 5, WINGMAN, ECHELON),
	SUPPLY(60, SHIELD),
	WAVE(110, 3, HUNTER, ABREAST),
	WAVE(110, 5, SWALLOW, COLUMN),
	WAVE(140, 2, GUNSHIP, ABREAST),
	WAVE(130, 6, MOTH, COLUMN),
	WAVE(130, 3, CRUISER, ABREAST),
	WAVE(110, 7, WINGMAN, VEE),
	WAVE(90, 4, HUNTER, ABREAST),
	WAVE(90, 5, SWALLOW, COLUMN),
	{ 0 },
};

static const struct fly_wave jungle_waves[] = {
	WAVE(110, 2, MINE, ABREAST),
	WAVE(110, 6, MOTH, COLUMN),
	SUPPLY(80, GUN),
	WAVE(70, 1, BOMBER, COLUMN),
	WAVE(140, 5, WINGMAN, VEE),
	WAVE(90, 3, MINE, ABREAST),
	WAVE(110, 4, HUNTER, ABREAST),
	WAVE(60, 2, GUNSHIP, ABREAST),
	WAVE(110, 6, MOTH, COLUMN),
	WAVE(110, 5, SWALLOW, COLUMN),
	WAVE(120, 1, BOMBER, COLUMN),
	WAVE(80, 6, WINGMAN, ECHELON),
	SUPPLY(80, BOMB),
	WAVE(60, 3, MINE, ABREAST),
	{ 0 },
};

static const struct fly_wave ice_waves[] = {
	WAVE(110, 7, WINGMAN, VEE),
	WAVE(80, 4, CRUISER, ABREAST),
	SUPPLY(90, GUN),
	WAVE(60, 6, SWALLOW, COLUMN),
	WAVE(130, 2, BOMBER, ABREAST),
	WAVE(170, 4, HUNTER, ABREAST),
	WAVE(80, 4, MINE, ABREAST),
	SUPPLY(80, BOMB),
	WAVE(60, 3, GUNSHIP, ABREAST),
	WAVE(130, 6, MOTH, COLUMN),
	WAVE(90, 5, HUNTER, ECHELON),
	WAVE(110, 6, SWALLOW, COLUMN),
	SUPPLY(80, LIFE),
	WAVE(50, 3, CRUISER, VEE),
	WAVE(80, 7, WINGMAN, ECHELON),
	{ 0 },
};

static const struct fly_wave orbit_waves[] = {
	WAVE(110, 2, ROCK, ABREAST),
	WAVE(110, 6, MOTH, COLUMN),
	SUPPLY(70, GUN),
	WAVE(60, 3, ROCK, ABREAST),
	WAVE(130, 6, SWALLOW, COLUMN),
	WAVE(110, 4, MINE, ABREAST),
	WAVE(100, 5, HUNTER, ABREAST),
	SUPPLY(70, BOMB),
	WAVE(60, 2, BOMBER, ABREAST),
	WAVE(150, 7, WINGMAN, VEE),
	WAVE(80, 3, GUNSHIP, ABREAST),
	WAVE(130, 3, ROCK, ABREAST),
	SUPPLY(80, SHIELD),
	WAVE(60, 6, SWALLOW, COLUMN),
	WAVE(100, 4, CRUISER, ABREAST),
	WAVE(90, 5, HUNTER, ECHELON),
	{ 0 },
};

/* Kind, rest, repeats, gap, guns, { shots, spread, speed, aimed }, sweep */
static const struct fly_attack albatross_attacks[] = {
	{ ATTACK_VOLLEYS, 70, 2, 50, 0, { 3, 26, 240, true } },
	{ ATTACK_VOLLEYS, 80, 3, 26, 64, { 1, 0, 280 } },
	{ ATTACK_ESCORTS, 60, 1, 0, 90 },
	{ 0 },
};

static const struct fly_attack scorpion_attacks[] = {
	{ ATTACK_VOLLEYS, 60, 3, 30, 66, { 1, 0, 290, true } },
	{ ATTACK_VOLLEYS, 70, 7, 12, 0, { 1, 0, 260 }, 16 },
	{ ATTACK_VOLLEYS, 60, 2, 56, 0, { 5, 22, 230, true } },
	{ 0 },
};

static const struct fly_attack hornet_attacks[] = {
	{ ATTACK_ESCORTS, 50, 2, 40, 70 },
	{ ATTACK_BEAMS, 110, 1, 50, 0 },
	{ ATTACK_VOLLEYS, 40, 3, 44, 0, { 5, 22, 250 }, 11 },
	{ ATTACK_VOLLEYS, 50, 4, 16, 0, { 1, 0, 330, true } },
	{ 0 },
};

static const struct fly_attack manta_attacks[] = {
	{ ATTACK_VOLLEYS, 50, 3, 44, 84, { 3, 24, 250, true } },
	{ ATTACK_BEAMS, 100, 1, 70, 84 },
	{ ATTACK_ESCORTS, 20, 1, 0, 110 },
	{ ATTACK_VOLLEYS, 50, 8, 13, 0, { 2, 44, 260 }, -13 },
	{ 0 },
};

static const struct fly_attack mothership_attacks[] = {
	{ ATTACK_VOLLEYS, 50, 3, 44, 0, { 9, 19, 240 }, 9 },
	{ ATTACK_ESCORTS, 40, 2, 40, 110 },
	{ ATTACK_BEAMS, 100, 1, 50, 0 },
	{ ATTACK_VOLLEYS, 30, 4, 24, 92, { 1, 0, 330, true } },
	{ ATTACK_BEAMS, 100, 1, 60, 92 },
	{ ATTACK_VOLLEYS, 30, 9, 12, 0, { 3, 40, 260 }, 9 },
	{ 0 },
};

#define PLACE(name) FLYSHOOT_MSG_##name, SCENERY_##name
#define BOSS(name) FLYSHOOT_MSG_##name, PICTURE_FLYSHOOT_##name

/* A boss's size, health, reach, period, escort and attacks */
const struct fly_stage fly_stages[FLY_STAGES] = {
	{ PLACE(SEA), 80, sea_waves,
	  { BOSS(ALBATROSS), { 220, 121 }, 90, 130, 600, FLY_HUNTER, albatross_attacks } },
	{ PLACE(CANYON), 100, canyon_waves,
	  { BOSS(SCORPION), { 200, 130 }, 150, 160, 600, FLY_HUNTER, scorpion_attacks } },
	{ PLACE(JUNGLE), 120, jungle_waves,
	  { BOSS(HORNET), { 200, 130 }, 190, 170, 660, FLY_MOTH, hornet_attacks } },
	{ PLACE(ICE), 135, ice_waves,
	  { BOSS(MANTA), { 240, 132 }, 230, 160, 600, FLY_MINE, manta_attacks } },
	{ PLACE(ORBIT), 150, orbit_waves,
	  { BOSS(MOTHERSHIP), { 260, 143 }, 330, 140, 720, FLY_HUNTER, mothership_attacks } },
};
/* clang-format on */

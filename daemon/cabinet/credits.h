/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Money: what a game costs, and the credit that pays for it. Amounts are in the smallest unit. */
#ifndef GAMEBOARD_CABINET_CREDITS_H
#define GAMEBOARD_CABINET_CREDITS_H

#include <stdbool.h>
#include <stdint.h>

#define AMOUNT_MAX 1000000
#define CREDIT_MAX 1000000000
#define CURRENCY_SIZE 32
#define COUNTER_ID_SIZE 40

struct box;
struct cabinet;
struct panel;
struct scene;

/* Zeroed, it is free play. */
struct tariff {
	int price; /* of a game */
	char currency[CURRENCY_SIZE]; /* how zero is written, such as "$0.00" */
};

/* A coin acceptor's running count of pulses. The id is new whenever that starts from 0. */
struct pulse_count {
	char id[COUNTER_ID_SIZE];
	int64_t count;
};

struct credits {
	struct tariff tariff;
	int credit;
	int64_t coin_us; /* when the last coin gave credit */
	int64_t highlight_until_us; /* after a coin or a refusal, and otherwise 0 */
};

struct amount_text {
	char text[CURRENCY_SIZE + sizeof("1000000000")];
};

/* Whether @currency has one 0, with up to three more after a point or a comma, and no other digit. */
bool currency_is_valid(const char *currency);
struct amount_text amount_text(const char *currency, int amount);

void cabinet_set_tariff(struct cabinet *cabinet, const struct tariff *tariff);

/*
 * In any view. In free play it is taken, but gives no credit. For a pulse, @counted is the count up
 * to it, which its event carries so that the two are stored together. For a key it is NULL.
 */
void cabinet_add_coin(struct cabinet *cabinet, int amount, const struct pulse_count *counted,
		      int64_t now_us);

/* Add the credit that was unspent when the daemon last stopped. It emits no event. */
void cabinet_add_stored_credit(struct cabinet *cabinet, int credit);

/* The rest is for the cabinet's own files. */

bool credits_suffice(const struct cabinet *cabinet);
/* Like credits_suffice(), but it also tells the visitor when the credit is short. */
bool credits_admit(struct cabinet *cabinet);
/* Take the price. Called as play begins, so a game that is left before then costs nothing. */
void credits_charge(struct cabinet *cabinet);

int64_t credits_deadline_us(const struct cabinet *cabinet);
void credits_expire(struct cabinet *cabinet);

/* credits_view.c */
const char *credits_invitation(const struct cabinet *cabinet);
void credits_panel(const struct cabinet *cabinet, struct panel *panel);
/* Before a view is drawn: cut the price band, if it has one, off the scene's area. */
void credits_make_room(const struct cabinet *cabinet, struct scene *scene);
/* After the view is drawn. @area is the scene's area from before credits_make_room(). */
void credits_draw(const struct cabinet *cabinet, struct scene *scene, const struct box *area);

#endif

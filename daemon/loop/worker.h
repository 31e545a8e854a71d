/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A thread beside the event loop, for calls that can block for milliseconds. */
#ifndef GAMEBOARD_LOOP_WORKER_H
#define GAMEBOARD_LOOP_WORKER_H

#include <pthread.h>
#include <stdbool.h>
#include <sys/queue.h>
#include <systemd/sd-event.h>

struct worker;

/* Embed it in the data that it works on, which the loop leaves alone while it is busy. */
struct job {
	void (*run)(struct job *job); /* on the worker's thread */
	void (*done)(struct job *job); /* then on the loop; may submit or free the job */
	bool busy; /* from submission until just before done() */
	STAILQ_ENTRY(job) link;
};

/* @name shows in ps, and has at most 15 characters. Returns 0 or a negative errno value. */
int worker_new(sd_event *loop, const char *name, struct worker **result);

/* Jobs run one at a time, in order. */
void worker_submit(struct worker *worker, struct job *job);

/* Wait until every job has run and is done, those submitted meanwhile too. */
void worker_drain(struct worker *worker);

/* Drains first. */
void worker_free(struct worker *worker);

/* Start a thread that is not a worker. @name and the result are as for worker_new(). */
int thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *context);

#endif

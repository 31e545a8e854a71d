// SPDX-License-Identifier: GPL-2.0-or-later
#include "loop/worker.h"

#include <assert.h>
#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

STAILQ_HEAD(job_queue, job);

struct worker {
	pthread_t thread;
	sd_event_source *source;
	int finished_fd;
	int busy_jobs; /* the loop's own count */

	pthread_mutex_t lock; /* guards the members below */
	pthread_cond_t wake;
	struct job_queue waiting, finished;
	bool stopping;
};

static struct job *take_first(struct job_queue *queue)
{
	struct job *job = STAILQ_FIRST(queue);

	if (job)
		STAILQ_REMOVE_HEAD(queue, link);
	return job;
}

static void *run_jobs(void *data)
{
	struct worker *worker = data;

	pthread_mutex_lock(&worker->lock);
	while (!worker->stopping) {
		struct job *job = take_first(&worker->waiting);

		if (!job) {
			pthread_cond_wait(&worker->wake, &worker->lock);
			continue;
		}
		pthread_mutex_unlock(&worker->lock);
		job->run(job);
		pthread_mutex_lock(&worker->lock);
		STAILQ_INSERT_TAIL(&worker->finished, job, link);
		eventfd_write(worker->finished_fd, 1);
	}
	pthread_mutex_unlock(&worker->lock);
	return NULL;
}

/* The descriptor is a semaphore, so each turn of the loop finishes one job. */
static void finish_job(struct worker *worker)
{
	struct job *job;
	eventfd_t one;

	if (eventfd_read(worker->finished_fd, &one) < 0)
		return;
	pthread_mutex_lock(&worker->lock);
	job = take_first(&worker->finished);
	pthread_mutex_unlock(&worker->lock);

	worker->busy_jobs--;
	job->busy = false;
	if (job->done)
		job->done(job);
}

static int on_finished(sd_event_source *source, int fd, uint32_t events, void *data)
{
	finish_job(data);
	return 0;
}

/* The loop handles signals, so the thread starts with all of them blocked. */
int thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *context)
{
	sigset_t all, before;
	int ret;

	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	ret = pthread_create(thread, NULL, run, context);
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	if (!ret)
		pthread_setname_np(*thread, name);
	return -ret;
}

static void release(struct worker *worker)
{
	sd_event_source_disable_unref(worker->source);
	if (worker->finished_fd >= 0)
		close(worker->finished_fd);
	free(worker);
}

int worker_new(sd_event *loop, const char *name, struct worker **result)
{
	struct worker *worker = malloc(sizeof(*worker));
	int ret;

	if (!worker)
		return -ENOMEM;
	*worker = (struct worker){
		.finished_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK | EFD_SEMAPHORE),
		.lock = PTHREAD_MUTEX_INITIALIZER,
		.wake = PTHREAD_COND_INITIALIZER,
		.waiting = STAILQ_HEAD_INITIALIZER(worker->waiting),
		.finished = STAILQ_HEAD_INITIALIZER(worker->finished),
	};

	if (worker->finished_fd < 0)
		ret = -errno;
	else
		ret = sd_event_add_io(loop, &worker->source, worker->finished_fd, EPOLLIN,
				      on_finished, worker);
	if (ret >= 0)
		ret = thread_start(&worker->thread, name, run_jobs, worker);
	if (ret < 0) {
		release(worker);
		return ret;
	}
	*result = worker;
	return 0;
}

void worker_submit(struct worker *worker, struct job *job)
{
	assert(!job->busy);
	job->busy = true;
	worker->busy_jobs++;

	pthread_mutex_lock(&worker->lock);
	STAILQ_INSERT_TAIL(&worker->waiting, job, link);
	pthread_mutex_unlock(&worker->lock);
	pthread_cond_signal(&worker->wake);
}

void worker_drain(struct worker *worker)
{
	struct pollfd finished = { .fd = worker->finished_fd, .events = POLLIN };

	while (worker->busy_jobs) {
		poll(&finished, 1, -1);
		finish_job(worker);
	}
}

void worker_free(struct worker *worker)
{
	if (!worker)
		return;
	worker_drain(worker);

	pthread_mutex_lock(&worker->lock);
	worker->stopping = true;
	pthread_mutex_unlock(&worker->lock);
	pthread_cond_signal(&worker->wake);
	pthread_join(worker->thread, NULL);
	release(worker);
}

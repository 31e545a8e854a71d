// SPDX-License-Identifier: GPL-2.0-or-later
/* Prints a sysfs file, waits for the kernel to say that it has changed, and prints it again. */
#include <err.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#define TIMEOUT_MS 30000

static void print(int file)
{
	char text[256];
	ssize_t size = pread(file, text, sizeof(text), 0);

	if (size < 0 || write(STDOUT_FILENO, text, size) != size)
		err(EXIT_FAILURE, "copying the file");
}

int main(int argc, char **argv)
{
	struct pollfd file = { .fd = argc == 2 ? open(argv[1], O_RDONLY) : -1, .events = POLLPRI };

	if (file.fd < 0)
		errx(EXIT_FAILURE, "usage: kernel-poll FILE");
	print(file.fd);
	if (poll(&file, 1, TIMEOUT_MS) != 1)
		errx(EXIT_FAILURE, "%s did not change", argv[1]);
	print(file.fd);
	return EXIT_SUCCESS;
}

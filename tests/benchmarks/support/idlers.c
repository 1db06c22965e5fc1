#include "tests/benchmarks/support/idlers.h"

#include "core/clock.h"

#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NAP_US = 1000 };

static _Noreturn void idle(_Atomic int64_t *worst_us, int processor, pid_t parent)
{
    cpu_set_t set;
    CPU_ZERO(&set);
    CPU_SET(processor, &set);
    sched_setaffinity(0, sizeof set, &set);
    for (int64_t last = clock_system_us(); getppid() == parent;) {
        usleep(NAP_US);
        int64_t now = clock_system_us();
        if (now - last - NAP_US > *worst_us)
            *worst_us = now - last - NAP_US;
        last = now;
    }
    _exit(EXIT_SUCCESS);
}

void idlers_start(Idlers *idlers)
{
    *idlers = (Idlers){.worst_us = mmap(NULL, sizeof *idlers->worst_us, PROT_READ | PROT_WRITE,
                                        MAP_SHARED | MAP_ANONYMOUS, -1, 0)};
    cpu_set_t set;
    if (idlers->worst_us == MAP_FAILED || sched_getaffinity(0, sizeof set, &set) != 0) {
        perror("cannot start the do-nothing processes");
        exit(EXIT_FAILURE);
    }
    pid_t parent = getpid();
    for (int processor = 0; processor < CPU_SETSIZE && idlers->count < MAX_THREADS; processor++) {
        pid_t child = CPU_ISSET(processor, &set) ? fork() : -1;
        if (child == 0)
            idle(idlers->worst_us, processor, parent);
        if (child > 0)
            idlers->processes[idlers->count++] = child;
    }
}

int64_t idlers_take_worst_us(Idlers *idlers)
{
    return atomic_exchange(idlers->worst_us, 0);
}

void idlers_stop(Idlers *idlers)
{
    for (int i = 0; i < idlers->count; i++) {
        kill(idlers->processes[i], SIGKILL);
        waitpid(idlers->processes[i], NULL, 0);
    }
    munmap((void *)idlers->worst_us, sizeof *idlers->worst_us);
}

#include "tests/support/brain.h"

#include "engine/gomoku/gomoku.h"

#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_MS = 60000 };

void brain_start(Brain *brain, const char *command)
{
    signal(SIGPIPE, SIG_IGN);
    *brain = (Brain){0};
    Error error;
    if (!process_start(&brain->process, command, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    fcntl(brain->process.input, F_SETFL, 0); /* blocking, so that long input arrives whole */
}

void brain_send(Brain *brain, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    brain->sent_us = clock_system_us();
    vdprintf(brain->process.input, format, arguments);
    va_end(arguments);
}

void brain_fail(const char *reply, const char *cause)
{
    fprintf(stderr, "the engine answered '%s': %s\n", reply, cause);
    exit(EXIT_FAILURE);
}

void brain_start_game(Brain *brain, GameSetup setup)
{
    if (setup.width == setup.height)
        brain_send(brain, "START %d\n", setup.width);
    else
        brain_send(brain, "RECTSTART %d,%d\n", setup.width, setup.height);
    const char *reply = brain_reply(brain);
    if (strcmp(reply, "OK") != 0)
        brain_fail(reply, "expected OK");
    brain_send(brain, "INFO rule %d\n", setup.rule);
}

void brain_send_board(Brain *brain, const Game *game)
{
    Text lines = {0};
    for (int i = 0; i < game->move_count; i++) {
        game->kind->format_moves(&game->moves[i], 1, NOTATION_PROTOCOL, &lines);
        if (game->kind == &gomoku_kind)
            text_printf(&lines, ",%d", i % 2 == game->mover ? 1 : 2);
        text_printf(&lines, "\n");
    }
    brain_send(brain, "BOARD\n%sDONE\n", text_string(&lines));
    text_free(&lines);
}

const char *brain_reply(Brain *brain)
{
    int64_t until_us = clock_system_us() + (int64_t)PATIENCE_MS * 1000;
    text_clear(&brain->messages);
    brain->process.received = 0;
    char *line = NULL;
    ReadStatus status = READ_LINE;
    while (status == READ_LINE || status == READ_CANCELLED) { /* as by a stall of the machine */
        status = process_read(&brain->process, until_us, &line);
        brain->reply_us = clock_system_us();
        if (status != READ_LINE)
            continue;
        if (strncmp(line, "MESSAGE ", strlen("MESSAGE ")) != 0)
            return line;
        text_printf(&brain->messages, "%s\n", line);
    }
    return NO_REPLY;
}

double brain_figure(const Brain *brain, const char *word)
{
    double figure = -1;
    for (const char *at = text_string(&brain->messages); (at = strstr(at, word));) {
        at += strlen(word);
        char *end = NULL;
        double number = strtod(at, &end);
        if (end != at)
            figure = number * (*end == 'K' ? 1e3 : 1) * (*end == 'M' ? 1e6 : 1);
    }
    return figure;
}

void brain_close_input(Brain *brain)
{
    int sink = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(sink, brain->process.input);
    close(sink);
}

bool brain_end(Brain *brain)
{
    brain_send(brain, "END\n");
    text_free(&brain->messages);
    return process_stop(&brain->process, PATIENCE_MS) == 0 && !*brain->process.last_words;
}

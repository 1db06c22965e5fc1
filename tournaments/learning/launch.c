#include "tournaments/learning/launch.h"

#include "core/files/system.h"
#include "core/files/write.h"
#include "tournaments/learning/selfplay/game_set.h"
#include "tournaments/match/engines/words.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

enum { ADDED_WORDS = 24, STREAMS = 3 };

typedef struct {
    uv_process_t process;
    uv_signal_t termination;
    bool succeeded, stopped;
} Child;

static void note_end(uv_process_t *process, int64_t status, int signal_number)
{
    Child *child = process->data;
    child->succeeded = status == 0 && signal_number == 0;
    uv_signal_stop(&child->termination);
}

/* Ctrl-C reaches the whole process group by itself, but SIGTERM would leave the child running. */
static void pass_on(uv_signal_t *termination, int signal_number)
{
    Child *child = termination->data;
    child->stopped = true;
    uv_process_kill(&child->process, signal_number);
}

static bool run_and_wait(char **words, Error *error)
{
    uv_loop_t loop;
    Child child = {0};
    uv_stdio_container_t streams[STREAMS];
    for (int i = 0; i < STREAMS; i++)
        streams[i] = (uv_stdio_container_t){.flags = UV_INHERIT_FD, .data.fd = i};
    uv_process_options_t options = {.file = words[0],
                                    .args = words,
                                    .stdio = streams,
                                    .stdio_count = STREAMS,
                                    .exit_cb = note_end};
    int failure = uv_loop_init(&loop);
    if (!failure) {
        uv_signal_init(&loop, &child.termination);
        uv_signal_start(&child.termination, pass_on, SIGTERM);
        failure = uv_spawn(&loop, &child.process, &options);
        child.process.data = child.termination.data = &child;
        if (!failure)
            uv_run(&loop, UV_RUN_DEFAULT);
        uv_close((uv_handle_t *)&child.process, NULL);
        uv_close((uv_handle_t *)&child.termination, NULL);
        uv_run(&loop, UV_RUN_DEFAULT);
        uv_loop_close(&loop);
    }
    if (failure)
        return FAIL(error, "cannot run '%s': %s", words[0], system_cause(failure));
    if (child.stopped)
        return FAIL(error, "stopped: the same command goes on from here");
    return child.succeeded ||
           FAIL(error, "'%s' failed: the same command goes on from here", words[0]);
}

static bool launch(Launcher launcher, const Selfplay *run, const char *network, const char *folder,
                   Error *error)
{
    const SelfplayRecipe *recipe = &run->recipe;
    char options[256];
    snprintf(options, sizeof options,
             "--all-rules %s --games %" PRId64 " --seed %" PRIu64 " --nodes %" PRId64
             " --random-moves %d --deep %d --deep-nodes %" PRId64 " --deep-lines %d",
             recipe->varied_starts ? "--varied-starts" : "", run->games, recipe->seed,
             recipe->nodes, recipe->random_percent, recipe->deep_percent, recipe->deep_nodes,
             recipe->deep_lines);
    Words own;
    Words added;
    if (!words_split(launcher.command, &own, error) || !words_split(options, &added, error))
        return false;
    const char *words[sizeof own.list / sizeof *own.list + ADDED_WORDS];
    int count = 0;
    bool names_folder = false;
    for (char **word = own.list; *word; word++) {
        names_folder |= strcmp(*word, "{shards}") == 0;
        words[count++] = strcmp(*word, "{shards}") == 0    ? folder
                         : strcmp(*word, "{network}") == 0 ? network
                                                           : *word;
    }
    if (!names_folder)
        return FAIL(error, "--launch must hold the word {shards}, for the folder of the shards");
    words[count++] = launcher.tool;
    words[count++] = "selfplay";
    words[count++] = "--evaluation";
    words[count++] = network;
    for (char **word = added.list; *word; word++)
        words[count++] = *word;
    words[count] = NULL;
    return run_and_wait((char **)words, error);
}

/* Appends the names that are numbers, in order and each with its null byte. */
static void list_shards(const char *folder, Text *names)
{
    uv_fs_t listing;
    uv_dirent_t entry;
    uv_fs_scandir(NULL, &listing, folder, 0, NULL);
    while (uv_fs_scandir_next(&listing, &entry) == 0)
        if (!entry.name[strspn(entry.name, "0123456789")])
            text_append(names, entry.name, strlen(entry.name) + 1);
    uv_fs_req_cleanup(&listing);
}

/* The set holds what the run's file does. */
static bool join_shards(const char *folder, const Selfplay *run, GameSet *set, Error *error)
{
    Text names = {0};
    list_shards(folder, &names);
    bool ok = true;
    for (size_t at = 0; ok && at < names.length; at += strlen(names.data + at) + 1)
        ok = game_set_add_file(set, path_join(folder, names.data + at).text, error);
    Text joined = {0};
    int64_t missing = ok ? game_set_encode(set, run, &joined) : 0;
    if (missing > 0)
        ok = FAIL(error,
                  "%s holds only %" PRId64 " of %" PRId64
                  " games: the command must wait for its shards",
                  folder, run->games - missing, run->games);
    ok = ok && file_write(run->path, &joined, error);
    for (size_t at = 0; ok && at < names.length; at += strlen(names.data + at) + 1)
        unlink(path_join(folder, names.data + at).text);
    rmdir(folder);
    text_free(&names);
    text_free(&joined);
    return ok;
}

bool launch_selfplay(Launcher launcher, const Selfplay *run, const char *network, Path folder,
                     Error *error)
{
    GameSet set = {0};
    Text saved = {0};
    bool ok = !path_exists(run->path) || game_set_add_file(&set, run->path, error);
    if (ok && game_set_encode(&set, run, &saved) > 0)
        ok = launch(launcher, run, network, folder.text, error) &&
             join_shards(folder.text, run, &set, error);
    text_free(&saved);
    game_set_free(&set);
    return ok;
}

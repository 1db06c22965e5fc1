#include "tournaments/match/report/report.h"

#include "tournaments/match/store/folder.h"

bool report_save(const MatchResult *result, Archive *archive, const char *folder, Error *error)
{
    (void)archive;
    Text text = {0};
    report_json(result, &text);
    bool ok = new_file_write(folder, "result.json", &text, error);
    text_free(&text);
    return ok;
}

#include "tournaments/learning/training/network_file.h"

#include "core/files/write.h"

bool network_may_replace(const char *path, Error *error)
{
    if (!*path)
        return FAIL(error, "the name of the network to write is empty");
    return file_check_replaceable(path, (FileKind){"a network", weights_recognise}, error);
}

bool network_save(const char *path, const Weights *weights, Error *error)
{
    Text file = {0};
    weights_encode(weights, &file);
    bool ok = network_may_replace(path, error) && file_write(path, &file, error);
    text_free(&file);
    return ok;
}

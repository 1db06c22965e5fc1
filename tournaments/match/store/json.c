#include "tournaments/match/store/json.h"

#include <math.h>

cJSON *json_document(const char *format)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "format", format);
    cJSON_AddNumberToObject(json, "version", MATCH_FORMAT_VERSION);
    return json;
}

void json_finish(cJSON *json, bool indented, Text *text)
{
    char *printed = indented ? cJSON_Print(json) : cJSON_PrintUnformatted(json);
    text_printf(text, "%s\n", printed ? printed : "null");
    cJSON_free(printed);
    cJSON_Delete(json);
}

const char *json_string(const cJSON *object, const char *key)
{
    const char *value = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return value ? value : "";
}

bool json_integer(const cJSON *item, int64_t high, int64_t *value)
{
    double number = cJSON_GetNumberValue(item);
    if (!(number >= 0 && number <= (double)high && number == floor(number)))
        return false;
    *value = (int64_t)number;
    return true;
}

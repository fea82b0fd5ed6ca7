// What a folder holds.

#ifndef FERRY_TOOLS_FOLDER_H
#define FERRY_TOOLS_FOLDER_H

#include "tools/program.h"

// The names of its entries, sorted, without the hidden ones.
ferry_text_list_t ferry_folder_names(ferry_scope_t *scope, const char *path);

#endif  // FERRY_TOOLS_FOLDER_H

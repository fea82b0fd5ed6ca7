// How many files a dump has is known only after compiling, so they are recognised by their names.

#include "tools/dumps.h"

#include <unistd.h>

#include "base/file.h"
#include "tools/folder.h"

#define LABEL "(computation-[0-9]+-)?"

static const char ir_names[] =
    "^(0-parsed\\.mlir|" LABEL "(1-lowered|2-simplified|3-placed|4-fused|5-planned)\\.txt)$";
static const char kernel_names[] = "^" LABEL "kernels-[0-9]+\\.(c|cu|hip|cl)$";

static void add_matches(ferry_scope_t *scope, ferry_outputs_t *outputs, const char *option,
                        const char *folder, const char *expression) {
  if (!folder || access(folder, F_OK) != 0) return;
  const regex_t *pattern = ferry_parse_filter(scope, expression);
  ferry_text_list_t names = ferry_folder_names(scope, folder);
  FERRY_FOREACH (name, names) {
    if (!ferry_filter_matches(scope, pattern, *name)) continue;
    ferry_outputs_add(scope, outputs, option, ferry_format(scope, "%s/%s", folder, *name));
  }
}

void ferry_dumps_add_outputs(ferry_scope_t *scope, ferry_dumps_t dumps, ferry_outputs_t *outputs) {
  add_matches(scope, outputs, "--dump-ir", dumps.ir, ir_names);
  add_matches(scope, outputs, "--dump-kernels", dumps.kernels, kernel_names);
}

ferry_compile_options_t ferry_dumps_start(ferry_scope_t *scope, ferry_dumps_t dumps,
                                          ferry_compile_options_t options) {
  if (dumps.ir) ferry_check(scope, ferry_make_private_folder(dumps.ir));
  if (dumps.kernels) ferry_check(scope, ferry_make_private_folder(dumps.kernels));
  options.dump_ir = dumps.ir;
  options.dump_kernels = dumps.kernels;
  return options;
}

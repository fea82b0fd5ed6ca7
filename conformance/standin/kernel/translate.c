// The source passes through as it is, except for __shared__, which needs its kernel's name, and the
// one line of PTX that reads CUDA's clock. So this is no parser: it only notes names as they go by.

#include "kernel/translate.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "core/call.h"

typedef struct {
  const char *start;
  int length;
} token_t;

typedef struct {
  FILE *out;
  FILE *sections, *entries;  // a line of each for every kernel
  bool expects_name;         // between __global__ and the kernel's name
  token_t kernel;
  token_t bounds;  // the first argument of the __launch_bounds__ that the next kernel has
} translator_t;

static bool is_word(char c) { return isalnum((unsigned char)c) || c == '_'; }

static token_t token_at(const char *text) {
  const char *end = text + 1;
  while (is_word(*text) && is_word(*end)) end++;
  return (token_t){text, (int)(end - text)};
}

static bool is(token_t token, const char *word) {
  return strlen(word) == (size_t)token.length && memcmp(token.start, word, token.length) == 0;
}

// What follows an opening parenthesis, up to the comma or the parenthesis that ends it.
static token_t first_argument(const char *text) {
  const char *end = text;
  for (int depth = 0; *end && (depth > 0 || !strchr(",)", *end)); end++) {
    depth += (*end == '(') - (*end == ')');
  }
  return (token_t){text, (int)(end - text)};
}

static void add_kernel(translator_t *translator, token_t name) {
  token_t bounds = translator->bounds.length ? translator->bounds : token_at("1024");
  fprintf(translator->sections, "STANDIN_SECTION(%.*s)\n", name.length, name.start);
  fprintf(translator->entries, "STANDIN_ENTRY(%.*s, %.*s)\n", name.length, name.start,
          bounds.length, bounds.start);
  translator->kernel = name;
  translator->bounds.length = 0;
  translator->expects_name = false;
}

static void translate_token(translator_t *translator, token_t token) {
  if (is(token, "__shared__")) {
    fprintf(translator->out, "STANDIN_SHARED(%.*s)", translator->kernel.length,
            translator->kernel.start);
    return;
  }
  fwrite(token.start, 1, token.length, translator->out);
  if (!is_word(*token.start)) return;
  const char *next = token.start + token.length;
  next += strspn(next, " \t\n");
  if (is(token, "__global__")) {
    translator->expects_name = true;
  } else if (*next == '(' && is(token, "__launch_bounds__")) {
    translator->bounds = first_argument(next + 1);
  } else if (*next == '(' && translator->expects_name) {
    add_kernel(translator, token);
  }
}

void standin_translate(FILE *out, const char *source, const char *architecture,
                       int compiler_major) {
  char *sections, *entries;
  size_t sections_size, entries_size;
  translator_t translator = {.out = out,
                             .sections = open_memstream(&sections, &sections_size),
                             .entries = open_memstream(&entries, &entries_size),
                             .kernel = token_at("none")};
  standin_require(translator.sections && translator.entries, "there is no room for the source");
  if (strncmp(architecture, "gfx", strlen("gfx")) == 0) fputs("#define __HIPCC_RTC__\n", out);
  fputs(standin_prelude, out);
  while (*source) {
    static const char globaltimer[] = "asm volatile(\"mov.u64 %0, %%globaltimer;\" : \"=l\"";
    if (strncmp(source, globaltimer, strlen(globaltimer)) == 0) {
      fputs("standin_globaltimer(", out);
      source += strlen(globaltimer);
    }
    token_t token = token_at(source);
    translate_token(&translator, token);
    source += token.length;
  }
  fclose(translator.sections);
  fclose(translator.entries);
  fprintf(out, "\n%sstatic const standin_entry_t standin_entries[] = {\n%s{}};\n", sections,
          entries);
  fprintf(out,
          "extern \"C\" const standin_image_t standin_image = {\"%s\", %d, standin_entries};\n",
          architecture, compiler_major);
  free(sections);
  free(entries);
}

// Attributes: the constant data attached to an operation, as a tree.

#ifndef FERRY_IR_ATTRIBUTE_H
#define FERRY_IR_ATTRIBUTE_H

#include "ir/ir.h"
#include "ir/type.h"

// The longest list of integers that an operation takes: a low and a high padding per dimension.
enum { FERRY_MAX_INTS = 2 * FERRY_MAX_RANK };

// Each kind's spelling, and the fields that hold its parts.
typedef enum ferry_attribute_kind {
  FERRY_ATTRIBUTE_BOOL,        // integer
  FERRY_ATTRIBUTE_INTEGER,     // integer : tag          the tag may be NULL
  FERRY_ATTRIBUTE_STRING,      // "text"
  FERRY_ATTRIBUTE_SYMBOL,      // @text
  FERRY_ATTRIBUTE_ENUM,        // #stablehlo<tag text>
  FERRY_ATTRIBUTE_LIST,        // [children]
  FERRY_ATTRIBUTE_ARRAY,       // array<tag: children>
  FERRY_ATTRIBUTE_DICTIONARY,  // {children}             each child has a name
  FERRY_ATTRIBUTE_DIMENSIONS,  // #tag<children>         dimension numbers; each child has a name
  FERRY_ATTRIBUTE_DENSE,       // dense<literal>
  FERRY_ATTRIBUTE_SIGNATURE,   // (inputs) -> (results)
  FERRY_ATTRIBUTE_OPAQUE,      // text                   what Ferry has no use for, as written
} ferry_attribute_kind_t;

typedef FERRY_LIST(ferry_ir_attribute_t) ferry_ir_attributes_t;

struct ferry_ir_attribute {
  ferry_attribute_kind_t kind;
  const char *name;
  const char *tag;
  const ferry_ir_literal_t *number;  // the value of opaque text that is a number, or a layout
  union {
    int64_t integer;
    struct {
      const char *text;  // NUL-terminated, though a string may hold NULs too
      size_t length;
    };
    ferry_ir_attributes_t children;
    const ferry_ir_literal_t *literal;
    const ferry_ir_signature_t *signature;
  };
};

// An entry of a dictionary, or a field of dimension numbers. NULL if there is none, and also if
// `parent` is NULL or of another kind.
const ferry_ir_attribute_t *ferry_ir_child(const ferry_ir_attribute_t *parent, const char *name);

// The attribute of `op` that the accessors in ir.h read under this name, or NULL.
const ferry_ir_attribute_t *ferry_ir_attribute(const ferry_ir_op_t *op, const char *name);

// Copies out a list, array or tensor of integers or booleans, and returns how many it holds.
// Returns -1 for any other attribute, or if there are too many.
int ferry_ir_flatten(const ferry_ir_attribute_t *attribute, int64_t out[FERRY_MAX_INTS]);

// A string, a symbol or an enumerator. "" for NULL and for any other attribute.
const char *ferry_ir_text(const ferry_ir_attribute_t *attribute);

#endif  // FERRY_IR_ATTRIBUTE_H

// The cost model: rough cycles, good enough to rank a kernel's schedules and to size its
// workgroups.

#include "compiler/cpu/schedule.h"
#include "compiler/emit/primitives.h"

// Below this, handing work to another core costs more than it saves.
enum { WORKGROUP_CYCLES = 3000, MAX_WORKGROUPS = 256 };

static double access_cost(expr_t address, int variable, int active) {
  int64_t stride = 0;
  if (variable >= 0 && !index_stride(address, variable, &stride)) return 3.0 * active;
  return stride == 0 ? 0.5 : stride == 1 ? 1.5 : 1.5 * active;
}

static double expr_cost(expr_t e, int variable, int active) {
  if (e->kind == EXPR_READ) return access_cost(e->args[0], variable, active);
  if (is_division(e)) return 2.0 * active;
  if (e->kind != EXPR_PRIMITIVE) return 0;
  form_t form = primitive_form(e);
  if (form != FORM_OPERATOR) return form == FORM_VECTOR_FUNCTION ? 15 : 25.0 * active;
  if (e->value != FERRY_PRIM_DIV && e->value != FERRY_PRIM_REM && e->value != FERRY_PRIM_SQRT)
    return 0.5;
  return is_float(e->type) ? FERRY_MAX(active, 4) : 6.0 * active;
}

double exprs_cost(exprs_t exprs, int variable, int active) {
  double cycles = 0;
  FERRY_FOREACH (e, exprs) {
    if (variable < 0 || (*e)->placeholders || (*e)->variables & variable_bit(variable)) {
      cycles += expr_cost(*e, variable, active);
    }
  }
  return cycles;
}

double writes_cost(const kernel_t *kernel, int variable, int active) {
  double cycles = exprs_cost(kernel_exprs(kernel, PART_STORES), variable, active);
  FERRY_FOREACH (write, kernel->writes) cycles += 1 + access_cost(write->address, variable, active);
  return cycles;
}

// A power of two, since thread counts mostly are.
int64_t workgroups_for(double cycles) {
  int64_t count = 1;
  while (count < MAX_WORKGROUPS && 2.0 * (double)(count * WORKGROUP_CYCLES) <= cycles) count *= 2;
  return count;
}

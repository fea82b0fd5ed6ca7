<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="7" failures="0" errors="0" skipped="1" name="ferry qualify">
  <testsuite tests="1" failures="0" errors="0" skipped="0" name="verdict">
    <testcase name="verdict" classname="verdict" />
  </testsuite>
  <testsuite tests="4" failures="0" errors="0" skipped="1" name="contract">
    <testcase name="contract/dispatch/2_workgroups/graph@device-local/auto/graph" classname="contract" />
    <testcase name="contract/fill/2_byte_pattern_at_every_alignment/graph@device-local/auto/graph" classname="contract" />
    <testcase name="contract/import/is_shared_with_kernels/graph@device-local/auto/graph" classname="contract">
      <skipped type="waived" message="crashed (Aborted)">crashed (Aborted)
failures/contract-import-is_shared_with_kernels-graph-24769205</skipped>
    </testcase>
    <testcase name="contract/update/into/host_local@device-local/auto/graph" classname="contract" />
  </testsuite>
  <testsuite tests="1" failures="0" errors="0" skipped="0" name="model">
    <testcase name="model/cg@device-local/auto/graph" classname="model" />
  </testsuite>
  <testsuite tests="1" failures="0" errors="0" skipped="0" name="micro">
    <testcase name="micro/round_trip/graph" classname="micro" />
  </testsuite>
</testsuites>

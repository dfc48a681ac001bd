/**
 * The benchmark. {@link dev.millrace.stress.bench.Rows} lists what is measured and the goals.
 * {@code BenchmarkCommand} starts a {@code Fork} for each row and backend in turn; inside it a
 * {@code Probe} makes the {@code Calls} and checks the {@code LogFiles}. The samples end in {@code
 * Results}, from which the table, the report and the charts are drawn.
 */
@NullMarked
package dev.millrace.stress.bench;

import org.jspecify.annotations.NullMarked;

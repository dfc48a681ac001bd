package dev.millrace.stress.sizing;

import dev.millrace.config.Overflow;
import dev.millrace.stress.bench.Charts;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import javax.imageio.ImageIO;
import org.jfree.chart.JFreeChart;
import org.jfree.data.category.DefaultCategoryDataset;

/** The outcomes so far, as a table, a conclusion and a chart. */
final class Sweep {
  static final String HEADER =
      """
      | bufferSize | overflow | refused, % | blocked, ms | p99, us | longest, us | heap, MB | peak depth | recommended |
      |-----------:|----------|-----------:|------------:|--------:|------------:|---------:|-----------:|------------:|""";

  private static final int PANEL_WIDTH = 500;
  private static final int TITLE_HEIGHT = 36;

  private record Point(int size, Overflow policy, Outcome outcome) {
    String policyName() {
      return policy.name().toLowerCase(Locale.ROOT);
    }

    String row() {
      return String.format(
          Locale.ROOT,
          "| %10d | %-8s | %10.2f | %11.1f | %7.1f | %11.0f | %8.1f | %10d | %11d |",
          size,
          policyName(),
          outcome.refusedPercent(),
          outcome.blockedMillis(),
          outcome.p99Micros(),
          outcome.maxMicros(),
          outcome.heapMegabytes(),
          outcome.peakDepth(),
          outcome.recommended());
    }
  }

  private final List<Point> points = new ArrayList<>();

  /** Returns the outcome's row of the table. */
  String add(int size, Overflow policy, Outcome outcome) {
    Point point = new Point(size, policy, outcome);
    points.add(point);
    return point.row();
  }

  String table() {
    return HEADER + "\n" + String.join("\n", points.stream().map(Point::row).toList());
  }

  /** Callers at size 0 wait for their lines, though not for room: it wins only if tried alone. */
  String conclusion() {
    int largestTooSmall =
        points.stream()
            .filter(point -> point.outcome.overflowed())
            .mapToInt(Point::size)
            .max()
            .orElse(-1);
    return points.stream()
        .filter(point -> point.size > largestTooSmall)
        .min(Comparator.comparingInt(point -> point.size == 0 ? Integer.MAX_VALUE : point.size))
        .map(point -> "Nothing overflowed from bufferSize=" + point.size + " up.")
        .orElse(
            "No size held this load. Try larger --sizes, or raise maxBytes if the peak depth stays below the size.");
  }

  void draw(String title, Path file) throws IOException {
    List<JFreeChart> panels =
        List.of(
            panel(
                "Overflow: lines dropped or printed", "% of calls", "0.0", Outcome::refusedPercent),
            panel(
                "Overflow: callers blocked",
                "milliseconds in all",
                "#,##0",
                Outcome::blockedMillis),
            panel("p99 latency of a call", "microseconds", "#,##0.0", Outcome::p99Micros),
            panel(
                "Memory at the peak depth",
                "MB of live heap, whole JVM",
                "0.0",
                Outcome::heapMegabytes));
    int height = 130 + 20 * points.size();
    BufferedImage image =
        new BufferedImage(2 * PANEL_WIDTH, TITLE_HEIGHT + 2 * height, BufferedImage.TYPE_INT_RGB);
    Graphics2D canvas = image.createGraphics();
    canvas.setBackground(Color.WHITE);
    canvas.clearRect(0, 0, image.getWidth(), image.getHeight());
    canvas.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    canvas.setColor(Color.DARK_GRAY);
    canvas.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 15));
    canvas.drawString(title, PANEL_WIDTH - canvas.getFontMetrics().stringWidth(title) / 2, 22);
    for (int i = 0; i < panels.size(); i++) {
      panels
          .get(i)
          .draw(
              canvas,
              new Rectangle(
                  i % 2 * PANEL_WIDTH, TITLE_HEIGHT + i / 2 * height, PANEL_WIDTH, height));
    }
    ImageIO.write(image, "png", file.toFile());
  }

  private JFreeChart panel(
      String title, String unit, String labels, ToDoubleFunction<Outcome> figure) {
    DefaultCategoryDataset data = new DefaultCategoryDataset();
    for (Point point : points) {
      data.addValue(
          figure.applyAsDouble(point.outcome), point.policyName(), String.valueOf(point.size));
    }
    JFreeChart chart = Charts.bars(title, unit, data, labels);
    chart.getCategoryPlot().getDomainAxis().setLabel("bufferSize");
    double largest = points.stream().map(Point::outcome).mapToDouble(figure).max().orElse(0);
    // Leaves room for the longest bar's label, and gives a panel of zeros a scale.
    chart.getCategoryPlot().getRangeAxis().setRange(0, Math.max(1, largest * 1.15));
    return chart;
  }
}

package dev.millrace.stress.bench;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.io.IOException;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.LevelRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.DefaultCategoryDataset;

/** Draws the report's charts. */
public final class Charts {
  private static final int WIDTH = 900;
  private static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
  private static final List<Color> COLOURS =
      List.of(new Color(0x1F6FB2), new Color(0x8CBDE3), new Color(0xE08A2E));

  private Charts() {}

  /** Draws each chart that has figures under the first conditions, and returns their Markdown. */
  static String draw(Results all, Path folder) throws IOException {
    Results main = all.under(all.conditions().get(0));
    return save(headline(main), folder, "headline.png", 48)
        + save(ratios(all), folder, "throughput.png", 25)
        + save(latency(main), folder, "latency.png", 60);
  }

  private static JFreeChart headline(Results results) {
    DefaultCategoryDataset data = new DefaultCategoryDataset();
    Row first = Rows.ONE_THREAD;
    // The bar of the raw write would dwarf the loggers, so the tables alone show it.
    List<Backend> loggers =
        first.backends().stream()
            .filter(backend -> backend != Backend.WRITE)
            .sorted(
                Comparator.comparingDouble(backend -> -results.median(first, backend, Metric.RATE)))
            .toList();
    for (Row row : List.of(first, Rows.FOUR_THREADS)) {
      for (Backend backend : loggers) {
        add(data, results.median(row, backend, Metric.RATE), row.title(), backend.label);
      }
    }
    return bars(
        "Lines written, end to end", "million lines a second (more is better)", data, "0.0");
  }

  /**
   * A row that the first conditions lack, such as virtual threads, comes from the next to have it.
   */
  private static JFreeChart ratios(Results all) {
    DefaultCategoryDataset data = new DefaultCategoryDataset();
    DefaultCategoryDataset goals = new DefaultCategoryDataset();
    List<String> conditions = all.conditions();
    for (Row row : Rows.THROUGHPUT) {
      Goal goal = row.goals().get(0);
      for (String name : conditions) {
        double ratio = Results.median(all.under(name).scores(row, goal));
        if (!Double.isNaN(ratio)) {
          String label = row.title() + (name.equals(conditions.get(0)) ? "" : " (" + name + ")");
          data.addValue(ratio, "Measured", label);
          goals.addValue(goal.bound(), "Goal", label);
          break;
        }
      }
    }
    JFreeChart chart =
        bars(
            "Throughput by workload",
            "Millrace's lines a second over Log4j AsyncLogger's",
            data,
            "0.0'x'");
    LevelRenderer marks = new LevelRenderer();
    marks.setSeriesPaint(0, COLOURS.get(2));
    marks.setSeriesStroke(0, new BasicStroke(3));
    CategoryPlot plot = chart.getCategoryPlot();
    plot.getRenderer().setSeriesPaint(0, COLOURS.get(1));
    // At the foot of its bar, a figure cannot collide with the goal's mark.
    plot.getRenderer()
        .setDefaultPositiveItemLabelPosition(
            new ItemLabelPosition(ItemLabelAnchor.INSIDE9, TextAnchor.CENTER_LEFT));
    plot.setDataset(1, goals);
    plot.setRenderer(1, marks);
    plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    return chart;
  }

  private static JFreeChart latency(Results results) {
    DefaultCategoryDataset data = new DefaultCategoryDataset();
    Row row = Rows.LATENCY;
    for (Metric metric : List.of(Metric.P50, Metric.P99, Metric.P999)) {
      for (Backend backend : row.backends()) {
        add(data, results.median(row, backend, metric), metric.unit, backend.label);
      }
    }
    JFreeChart chart = bars(row.title(), "", data, "#,##0");
    LogAxis axis = new LogAxis("nanoseconds a call, log scale (less is better)");
    axis.setNumberFormatOverride(format("#,##0"));
    axis.setTickUnit(new NumberTickUnit(1));
    axis.setLabelFont(TEXT);
    axis.setTickLabelFont(TEXT);
    axis.setUpperMargin(0.12);
    CategoryPlot plot = chart.getCategoryPlot();
    ((BarRenderer) plot.getRenderer()).setBase(10);
    plot.setRangeAxis(axis);
    return chart;
  }

  private static void add(
      DefaultCategoryDataset data, double value, String series, String category) {
    if (!Double.isNaN(value)) {
      data.addValue(value, series, category);
    }
  }

  /** A labelled bar chart in the style of all the others. */
  public static JFreeChart bars(
      String title, String axis, DefaultCategoryDataset data, String labels) {
    JFreeChart chart =
        ChartFactory.createBarChart(
            title, null, axis, data, PlotOrientation.HORIZONTAL, true, false, false);
    chart.getTitle().setFont(TEXT.deriveFont(Font.BOLD, 17));
    chart.getLegend().setItemFont(TEXT);
    CategoryPlot plot = chart.getCategoryPlot();
    plot.setBackgroundPaint(Color.WHITE);
    plot.setOutlineVisible(false);
    plot.setRangeGridlinePaint(Color.LIGHT_GRAY);
    plot.getRangeAxis().setUpperMargin(0.1);
    plot.getRangeAxis().setLabelFont(TEXT);
    plot.getRangeAxis().setTickLabelFont(TEXT);
    plot.getDomainAxis().setTickLabelFont(TEXT);
    plot.getDomainAxis().setLowerMargin(0.01);
    plot.getDomainAxis().setUpperMargin(0.01);
    plot.getDomainAxis().setMaximumCategoryLabelWidthRatio(0.5f);
    BarRenderer bars = (BarRenderer) plot.getRenderer();
    bars.setBarPainter(new StandardBarPainter());
    bars.setItemMargin(0);
    bars.setPositiveItemLabelPositionFallback(
        new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT));
    bars.setDefaultItemLabelGenerator(
        new StandardCategoryItemLabelGenerator("{2}", format(labels)));
    bars.setDefaultItemLabelFont(TEXT.deriveFont(12f));
    bars.setDefaultItemLabelsVisible(true);
    for (int series = 0; series < COLOURS.size(); series++) {
      bars.setSeriesPaint(series, COLOURS.get(series));
    }
    return chart;
  }

  private static DecimalFormat format(String pattern) {
    return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT));
  }

  private static String save(JFreeChart chart, Path folder, String name, int pixelsPerCategory)
      throws IOException {
    int categories = chart.getCategoryPlot().getDataset().getColumnCount();
    if (categories == 0) {
      return "";
    }
    ChartUtils.saveChartAsPNG(
        folder.resolve(name).toFile(), chart, WIDTH, 120 + categories * pixelsPerCategory);
    return "![" + chart.getTitle().getText() + "](" + name + ")\n\n";
  }
}

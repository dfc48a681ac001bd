package dev.millrace.slf4j;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.logging.log4j.MarkerManager;
import org.junit.jupiter.api.Test;
import org.slf4j.IMarkerFactory;
import org.slf4j.Marker;
import org.slf4j.MarkerFactory;
import org.slf4j.helpers.BasicMarkerFactory;

class MarkersTest {
  @Test
  void referencesAreLog4jParents() {
    Marker child = MarkerFactory.getMarker("child");
    Marker parent = MarkerFactory.getMarker("parent");
    child.add(parent);

    assertThat(MarkerManager.getMarker("child").isInstanceOf("parent")).isTrue();
    assertThat(child.contains(parent)).isTrue();
    assertThat(child.iterator()).toIterable().containsExactly(parent);
    assertThat(child.remove(parent)).isTrue();
    assertThat(child.hasReferences()).isFalse();
  }

  @Test
  void aForeignMarkerBringsItsReferences() {
    IMarkerFactory foreign = new BasicMarkerFactory();
    foreign.getMarker("a").add(foreign.getMarker("b"));
    foreign.getMarker("b").add(foreign.getMarker("c"));

    assertThat(Markers.toLog4j(foreign.getMarker("a"))).hasToString("a[ b[ c ] ]");
  }

  @Test
  void aCycleOfForeignNamesIsCut() {
    IMarkerFactory foreign = new BasicMarkerFactory();
    foreign.getMarker("x").add(foreign.getMarker("y"));
    foreign.getMarker("y").add(foreign.getDetachedMarker("x"));

    assertThat(Markers.toLog4j(foreign.getMarker("x"))).hasToString("x[ y ]");
  }
}

package dev.millrace.capture;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.MarkerManager.Log4jMarker;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.impl.Log4jLogEvent;
import org.junit.jupiter.api.Test;

class CaptureTest {
  private final Marker parent = new Log4jMarker("PARENT");
  private final Marker marker = new Log4jMarker("CHILD").addParents(parent);

  @Test
  void aLayoutSeesAMarkersParentsAsTheyWereAtTheCall() {
    Event event = captured(Needs.MARKER);

    marker.addParents(new Log4jMarker("LATE"));
    parent.addParents(new Log4jMarker("LATER"));

    assertThat(event.extras().marker).isEqualTo(marker).hasToString("CHILD[ PARENT ]");
  }

  @Test
  void anAppenderIsHandedTheMarkerItself() {
    assertThat(captured(Needs.MARKER | Needs.OBJECTS).extras().marker).isSameAs(marker);
  }

  private Event captured(int needs) {
    LogEvent source = Log4jLogEvent.newBuilder().setMarker(marker).build();
    Event event = Capture.begin(source);
    Capture.add(event, source, needs);
    return event;
  }
}

package dev.millrace.capture;

import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.MarkerManager.Log4jMarker;

/** A layout prints a marker's parents, and code can change those after the call. */
public final class FrozenMarkers {
  /** Parents can form a cycle. */
  private static final int MAX_DEPTH = 8;

  private FrozenMarkers() {}

  /** An equal marker that nobody else holds. */
  public static Marker of(Marker marker) {
    return copy(marker, MAX_DEPTH);
  }

  private static Marker copy(Marker marker, int depth) {
    if (depth == 0 || marker.getClass() != Log4jMarker.class) {
      return marker;
    }
    Marker copy = new Log4jMarker(marker.getName());
    Marker[] parents = marker.getParents();
    if (parents != null) {
      for (int i = 0; i < parents.length; i++) {
        parents[i] = copy(parents[i], depth - 1);
      }
      copy.setParents(parents);
    }
    return copy;
  }
}

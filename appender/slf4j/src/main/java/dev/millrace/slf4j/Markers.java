package dev.millrace.slf4j;

import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.apache.logging.log4j.MarkerManager;
import org.apache.logging.log4j.status.StatusLogger;
import org.jspecify.annotations.Nullable;
import org.slf4j.IMarkerFactory;
import org.slf4j.Marker;

/** SLF4J's markers as views of Log4j's, which are global, one for each name, and never detached. */
final class Markers implements IMarkerFactory {
  static final Markers INSTANCE = new Markers();

  /** Any thread adds; nothing is removed. */
  private final ConcurrentMap<String, MillraceMarker> byName = new ConcurrentHashMap<>();

  private Markers() {}

  static org.apache.logging.log4j.@Nullable Marker toLog4j(@Nullable Marker marker) {
    if (marker instanceof MillraceMarker own) {
      return own.log4j();
    }
    return marker == null ? null : INSTANCE.adopt(marker);
  }

  @Override
  public MillraceMarker getMarker(@Nullable String name) {
    if (name == null) {
      throw new IllegalArgumentException("A marker needs a name");
    }
    MillraceMarker known = byName.get(name);
    return known != null ? known : byName.computeIfAbsent(name, MillraceMarker::new);
  }

  @Override
  public boolean exists(@Nullable String name) {
    return name != null && byName.containsKey(name);
  }

  @Override
  public boolean detachMarker(String name) {
    return false;
  }

  @Override
  public Marker getDetachedMarker(String name) {
    StatusLogger.getLogger().warn("Millrace: Log4j cannot detach a marker, so {} is shared", name);
    return getMarker(name);
  }

  /** Another factory's marker brings its references along the first time its name is seen. */
  private org.apache.logging.log4j.@Nullable Marker adopt(Marker foreign) {
    String name = foreign.getName();
    if (name == null) {
      return null;
    }
    if (!exists(name)) {
      copyReferences(foreign, new HashSet<>(Set.of(name)));
    }
    return getMarker(name).log4j();
  }

  /** Follows each name once, because Log4j would recurse for ever on a cycle. */
  private static org.apache.logging.log4j.Marker copyReferences(Marker foreign, Set<String> seen) {
    org.apache.logging.log4j.Marker copy = MarkerManager.getMarker(foreign.getName());
    if (foreign.hasReferences()) {
      for (Iterator<Marker> references = foreign.iterator(); references.hasNext(); ) {
        Marker reference = references.next();
        if (seen.add(reference.getName())) {
          copy.addParents(copyReferences(reference, seen));
        }
      }
    }
    return copy;
  }
}

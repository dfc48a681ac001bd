package dev.millrace.slf4j;

import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import org.apache.logging.log4j.MarkerManager;
import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;

/** A Log4j marker seen through SLF4J, which calls its parents references. One for each name. */
final class MillraceMarker implements Marker {
  private static final long serialVersionUID = 1L;

  private final org.apache.logging.log4j.Marker log4j;

  MillraceMarker(String name) {
    log4j = MarkerManager.getMarker(name);
  }

  org.apache.logging.log4j.Marker log4j() {
    return log4j;
  }

  @Override
  public String getName() {
    return log4j.getName();
  }

  @Override
  public void add(@Nullable Marker reference) {
    log4j.addParents(Markers.INSTANCE.getMarker(nameOf(reference)).log4j);
  }

  @Override
  public boolean remove(@Nullable Marker reference) {
    return reference != null && log4j.remove(MarkerManager.getMarker(reference.getName()));
  }

  @Override
  public boolean hasReferences() {
    return log4j.hasParents();
  }

  @Override
  @SuppressWarnings("deprecation")
  public boolean hasChildren() {
    return hasReferences();
  }

  @Override
  public Iterator<Marker> iterator() {
    org.apache.logging.log4j.Marker[] parents = log4j.getParents();
    return parents == null
        ? Collections.emptyIterator()
        : Arrays.stream(parents)
            .<Marker>map(parent -> Markers.INSTANCE.getMarker(parent.getName()))
            .iterator();
  }

  @Override
  public boolean contains(@Nullable Marker other) {
    return contains(nameOf(other));
  }

  @Override
  public boolean contains(@Nullable String name) {
    return name != null && log4j.isInstanceOf(name);
  }

  @Override
  public String toString() {
    return log4j.toString();
  }

  private static String nameOf(@Nullable Marker marker) {
    if (marker == null) {
      throw new IllegalArgumentException("The marker is null");
    }
    return marker.getName();
  }

  private Object readResolve() {
    return Markers.INSTANCE.getMarker(getName());
  }
}

package dev.millrace.stress.bench;

import java.util.List;
import java.util.stream.Stream;

/**
 * One measurement, made on Millrace and on its peers.
 *
 * @param forks how many JVMs each backend gets by default
 * @param extraPeers measured beside the peers that the goals name
 */
record Row(
    String id,
    String title,
    Probe probe,
    Scenario scenario,
    int forks,
    Backend subject,
    List<Goal> goals,
    List<Backend> extraPeers) {

  /** The most JVMs that an extra peer gets by default, which keeps the whole suite short. */
  static final int EXTRA_PEER_FORKS = 2;

  /** The subject and the peers that its goals name. */
  List<Backend> judged() {
    return Stream.concat(Stream.of(subject), goals.stream().map(Goal::peer)).distinct().toList();
  }

  List<Backend> backends() {
    return Stream.concat(judged().stream(), extraPeers.stream()).toList();
  }
}

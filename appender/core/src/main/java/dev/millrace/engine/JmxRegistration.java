package dev.millrace.engine;

import dev.millrace.ring.Report;
import java.lang.management.ManagementFactory;
import javax.management.InstanceAlreadyExistsException;
import javax.management.JMException;
import javax.management.ObjectName;
import org.jspecify.annotations.Nullable;

/** Keeps a ring's MXBean registered while the ring runs. */
final class JmxRegistration {
  /** A trimmed runtime may lack the module, so its classes are touched only by {@link Bean}. */
  private static final boolean AVAILABLE =
      ModuleLayer.boot().findModule("java.management").isPresent();

  private final Mill mill;

  /** Guarded by this. */
  private @Nullable Bean bean;

  /** Guarded by this. */
  private boolean ended;

  JmxRegistration(Mill mill) {
    this.mill = mill;
  }

  void register() {
    if (AVAILABLE) {
      BeanServer.whenStarted(this::registerNow);
    }
  }

  private synchronized void registerNow() {
    if (!ended) {
      bean = new Bean(mill);
    }
  }

  synchronized void unregister() {
    ended = true;
    if (bean != null) {
      bean.unregister();
    }
  }

  private static final class Bean {
    private @Nullable ObjectName name;

    Bean(Mill mill) {
      String safe = mill.name.matches("[^,=:\"*?\n]+") ? mill.name : ObjectName.quote(mill.name);
      String plain = "dev.millrace:type=Ring,name=" + safe;
      try {
        try {
          name = register(mill, plain);
        } catch (InstanceAlreadyExistsException inAnotherContext) {
          name = register(mill, plain + ",context=" + System.identityHashCode(mill.owner));
        }
      } catch (JMException | RuntimeException failure) {
        Report.soon(mill + " has no MXBean: " + failure);
      }
    }

    private static ObjectName register(Mill mill, String name) throws JMException {
      return ManagementFactory.getPlatformMBeanServer()
          .registerMBean(new RingBean(mill), new ObjectName(name))
          .getObjectName();
    }

    void unregister() {
      try {
        if (name != null) {
          ManagementFactory.getPlatformMBeanServer().unregisterMBean(name);
        }
      } catch (JMException alreadyGone) {
        name = null;
      }
    }
  }
}

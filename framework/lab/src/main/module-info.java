open module dev.statespace.lab {
  requires transitive dev.statespace.core;
  requires com.fasterxml.jackson.core;
  requires echarts;
  requires jdk.management;
  requires org.apache.commons.csv;

  exports dev.statespace.lab;
  exports dev.statespace.lab.replay;
}

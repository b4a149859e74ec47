package org.apache.hadoop.examples;

import org.apache.hadoop.examples.terasort.TeraGen;
import org.apache.hadoop.examples.terasort.TeraSort;
import org.apache.hadoop.examples.terasort.TeraValidate;
import org.apache.hadoop.util.ProgramDriver;

/** The jar's main class. Its first argument chooses a program. */
public class ExampleDriver {
  public static void main(String[] args) throws Throwable {
    ProgramDriver programs = new ProgramDriver();
    programs.addClass("wordcount", WordCount.class, "Counts how often each word occurs.");
    programs.addClass("wordmean", WordMean.class, "Finds the average length of a word.");
    programs.addClass("grep", Grep.class, "Counts the matches of a regular expression, most frequent first.");
    programs.addClass("pi", QuasiMonteCarlo.class, "Estimates pi by throwing points at a circle.");
    programs.addClass("teragen", TeraGen.class, "Makes rows of 100 bytes for terasort.");
    programs.addClass("terasort", TeraSort.class, "Sorts the rows that teragen made.");
    programs.addClass("teravalidate", TeraValidate.class, "Checks that the output of terasort is in order.");
    System.exit(programs.run(args));
  }
}

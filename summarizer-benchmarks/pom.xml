<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.opinions</groupId>
    <artifactId>summarizer-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>summarizer-benchmarks</artifactId>
  <description>Benchmarks, peers and the training of the embedded models. Not published.</description>

  <properties>
    <jmh.version>1.37</jmh.version>
    <!-- JMH's own command line: a pattern of benchmarks, and options. -->
    <jmh.args>dev.opinions.benchmarks</jmh.args>
    <!-- The interpreter that has the peers' requirements installed. -->
    <python>python3</python>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.opinions</groupId>
      <artifactId>summarizer-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-classification-sgd</artifactId>
      <version>4.3.2</version>
    </dependency>
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-classification-liblinear</artifactId>
      <version>4.3.2</version>
    </dependency>
    <dependency>
      <groupId>ai.djl.huggingface</groupId>
      <artifactId>tokenizers</artifactId>
      <version>0.40.0</version>
    </dependency>
    <!-- Later versions of ONNX Runtime send telemetry that Java cannot turn off. -->
    <dependency>
      <groupId>com.microsoft.onnxruntime</groupId>
      <artifactId>onnxruntime</artifactId>
      <version>1.28.0</version>
    </dependency>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-simple</artifactId>
      <version>0.46.1</version>
    </dependency>
    <dependency>
      <groupId>org.carrot2</groupId>
      <artifactId>carrot2-core</artifactId>
      <version>4.5.1</version>
    </dependency>
  </dependencies>

  <!-- No execution below has a phase, so only a default goal or its id starts it. -->
  <build>
    <defaultGoal>compile exec:exec@jmh</defaultGoal>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>jmh</id>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>-classpath %classpath org.openjdk.jmh.Main -foe true ${jmh.args}</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- A comparison is a main class, an execution here, and its id in the default goal. -->
    <profile>
      <id>peers</id>
      <properties>
        <!-- Files of reviews, separated by commas. -->
        <speed.files/>
        <speed.peers>lingo,bertopic</speed.peers>
        <!-- One round takes seconds on each file, and keeps a run on three files short. -->
        <bertopic.rounds>1</bertopic.rounds>
      </properties>
      <build>
        <defaultGoal>compile exec:exec@numpy-samplers exec:exec@speed</defaultGoal>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>numpy-samplers</id>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>dev.opinions.benchmarks.sampling.NumPyComparison</argument>
                    <argument>${python}</argument>
                    <argument>${project.basedir}/peers/numpy_samplers.py</argument>
                  </arguments>
                </configuration>
              </execution>
              <execution>
                <id>speed</id>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${project.parent.basedir}</workingDirectory>
                  <arguments>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>dev.opinions.benchmarks.speed.SpeedComparison</argument>
                    <argument>${speed.files}</argument>
                    <argument>${speed.peers}</argument>
                    <argument>${python}</argument>
                    <argument>${project.basedir}/peers/bertopic_timing.py</argument>
                    <argument>${bertopic.rounds}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Summarizes all the files of a folder as one corpus, in a small heap. -->
    <profile>
      <id>scale</id>
      <properties>
        <scale.folder/>
        <scale.heap>2g</scale.heap>
      </properties>
      <build>
        <defaultGoal>compile exec:exec@scale</defaultGoal>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>scale</id>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${project.parent.basedir}</workingDirectory>
                  <arguments>
                    <argument>-Xmx${scale.heap}</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>dev.opinions.benchmarks.speed.ScaleRun</argument>
                    <argument>${scale.folder}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Trains the embedded sentiment and emotion models: see docs/model-card.md. -->
    <profile>
      <id>train</id>
      <properties>
        <train.sets>all</train.sets>
        <train.output>summarizer-core/src/main/resources/dev/opinions/internal/model</train.output>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>train</id>
                <phase>process-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${project.parent.basedir}</workingDirectory>
                  <arguments>
                    <argument>-Xmx8g</argument>
                    <argument>-XX:+UseSerialGC</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>dev.opinions.benchmarks.training.TrainModels</argument>
                    <argument>${train.data}</argument>
                    <argument>${train.output}</argument>
                    <argument>${train.sets}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Trains the embedded lexicon: see docs/model-card.md. -->
    <profile>
      <id>train-lexicon</id>
      <properties>
        <train.output>summarizer-core/src/main/resources/dev/opinions/internal/term/lexicon.bin</train.output>
        <train.sources>train/cebab.jsonl train/goemotions.jsonl train/semeval17-tweets.jsonl train/sst2-sentences.jsonl train/yelp.jsonl corpora/amazon corpora/tripadvisor corpora/banking-apps.jsonl</train.sources>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>train-lexicon</id>
                <phase>process-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${project.parent.basedir}</workingDirectory>
                  <commandlineArgs>-Xmx6g -classpath %classpath dev.opinions.benchmarks.lexicon.TrainLexicon "${train.teacher}" "${train.output}" "${train.data}" ${train.sources}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

package dev.statespace.puzzles.graph;

import static dev.statespace.puzzles.graph.GraphQueries.asked;
import static dev.statespace.puzzles.graph.GraphQueries.cost;
import static dev.statespace.puzzles.graph.GraphQueries.edges;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.text.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EdgeRowsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b,1.5~b,c,1000~a,c,2000",
        "\uFEFFFrom,To,Weight\r\na,b,1.5\r\nb,c,1000\r\n,,\r\na,c,2000\r\n",
        "sep=;~Von;Nach;km~a;b;1,5~b;c;1.000~a;c;2.000,00",
        "Roads, north;;~Exported today;;~;;~from;to;km~a;b;1,5~b;c;1000~a;c;2000",
        "Roads, north~~a,b,1.5~b,c,1e3",
        "a b 1.5~b c 1000~END OF INPUT~notes",
        "\"source\",\"target\",\"cost\"~\"a\",\"b\",\"1.5\"~\"b\",\"c\",\"1,000\"",
        "# a list~# FromNodeId\tToNodeId~a\tb\t1.5~b\tc\t1000",
        "a  b 1.5~ b c   1000 ",
        "```csv~a,,b,1.5~b,,c,1000~```",
        "a , b , 1.5,~b , c , 1000,",
        "id,to,note,from,length~1,b,\"x,~y\",a,1.5~2,c,,b,1000",
        ",source,target,weight~0,a,b,1.5~1,b,c,1000",
        ",,,~,from,to,weight~,a,b,1.5~,b,c,1000",
        "from,to,weight~a,b,1.5~from,to,weight~b,c,1000",
        "Source,Target,Type,Weight~a,b,Undirected,1.5~b,c,Directed,1000~c,a,Directed,1"
      })
  void aTableGivesOneAnswerHoweverItWasSaved(String text) {
    assertThat(cost(text, "from=a,to=c,edges=directed")).isEqualTo(1001.5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
          from,to,km~a,b,4 | a>b:4
          Source airport,Destination airport,Distance (km)~a,b,4 | a>b:4
          from,to,road~a,b,M1 | a>b:1
          from,to,weight,year~a,b,4,1999 | a>b:4
          from,to,km,note~a,b,4,x;y;z~b,c,1,p;q;r | a>b:4 b>c:1
          from,to,note,weight~a,b,"gate~# 4",9~# a comment~b,c,5" pipe,1~# another | a>b:9 b>c:1
          from,to,weight~a,//x:y,2~//x:y,#z,4~#z,a,1 | a>//x:y:2 //x:y>#z:4 #z>a:1
          Unnamed: 0,source,target,fare~0,a,b,5~1,b,c,2 | a>b:5 b>c:2
          `  from to km~0    a  b  5~1    b  c  2` | a>b:5 b>c:2
          "from" "to" "weight"~"1" "a" "b" 5~"2" "b" "c" 2 | a>b:5 b>c:2
          `|from|to|km|~|---|---|--:|~|a|b|4|` | a>b:4
          ` source | target | cost~--------+--------+-----~ 1 | 2 | 4~(1 row)` | 1>2:4
          `#\tfrom\tto\tkm~1\t5\t6\t4` | 5>6:4
          from,to,cost~1,2.0,4~02,3,Infinity~2,3e0,1 | 1>2.0:4 2.0>3:1
          id,source,target,cost,reverse_cost~1,a,b,4,5~2,b,c,-1,3~3,a,c,20,-1 | a>b:4 b>a:5 c>b:3 a>c:20
          u,v,oneway,length~1,2,False,4~3,2,True,3~3,4,-1,2 | 1>2:4 2>1:4 3>2:3 4>3:2
          u,v,key,oneway,length~1,2,0,False,4~2,1,0,False,4~2,3,0,True,1 | 1>2:4 2>1:4 2>3:1
          a,b,directed,cost~x,y,false,4~y,z,true,1 | x>y:4 y>x:4 y>z:1
          Source,Target,Type,Id,Weight~a,b,Undirected,0,2~b,c,Directed,1,3 | a>b:2 b>a:2 b>c:3
          a,b,4~b,a,4 | a>b:4 b>a:4
          `# Undirected graph: f.txt~1\t2` | 1>2:1 2>1:1
          `# Directed graph: f.txt~# from undirected edges~1\t2` | 1>2:1
          `# Nodes: 3 Edges: 2~# FromNodeId\tToNodeId~3\t2~1\t2~2\t3` | 3>2:1 1>2:1 2>3:1
          undirected~a b | a>b:1 b>a:1
          % sym posweighted~% 1 2 2~1 2 3 | 1>2:3 2>1:3
          % asym posweighted~1 2 3 1082040961 | 1>2:3
          % asym positive~1 2 1 1082040961 | 1>2:1
          % bip unweighted~1 1 | L1>R1:1 R1>L1:1
          """)
  void aFileThatSettlesItsMeaningNeedsNoOption(String text, String expected) {
    assertThat(edges(text, "")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
          a,b,4~c,b,1 | edges=undirected | a>b:4 b>a:4 c>b:1 b>c:1
          a,b,4~b,a,5 | edges=undirected | a>b:4 b>a:4 b>a:5 a>b:5
          u,v~1,2 | edges=undirected | 1>2:1 2>1:1
          `# roads, all undirected~from,to~a,b` | edges=undirected | a>b:1 b>a:1
          from,to,oneway~a,b,yes~b,c, | edges=undirected | a>b:1 b>a:1 b>c:1 c>b:1
          from,to,year~a,b,1999 | weight=year | a>b:1999
          from,to,toll~a,b,~b,c,4 | weight=toll,missing=1 | a>b:1 b>c:4
          from,to,cost,distance~a,b,100,1 | weight=cost | a>b:100
          from,to,distance,time~a,b,100,1 | weight=distance | a>b:100
          from,to,max_weight~a,b,7 | weight=max_weight | a>b:7
          from,to,note~a,b,USD 7 | weight=none | a>b:1
          from,to,km~a,b,-2 | weight=none | a>b:1
          from,to,sign~a,b,-1 | weight=none | a>b:1
          from,to,leg~a,b,1:30 | weight=none | a>b:1
          % asym positive~1 2 3 1082040961 | weight=3 | 1>2:3
          from,to,km~a,b,~b,c,4 | missing=1 | a>b:1 b>c:4
          `# src dst time weight~5 6 100 3` | weight=weight | 5>6:3
          `# Directed graph: t~7 8 1082040961` | weight=3 | 7>8:1.082040961E9
          from;to;km~a;b;1,250 | decimal=point | a>b:1250
          from,to~a,Ford~ford.,b | names=loose | a>Ford:1 Ford>b:1
          from_id,from_name,to_id,to_name~1,a,2,b~2,b,3,c | ends=from_id,to_id | 1>2:1 2>3:1
          line,here,there,cost~Red,a,b,4~Red,b,c,5 | ends=here,there,edges=undirected | a>b:4 b>a:4 b>c:5 c>b:5
          id,parent,length~2,1,5~3,2,4 | ends=id,parent,edges=undirected | 2>1:5 1>2:5 3>2:4 2>3:4
          here,there,year~a,b,7 | ends=here,there,weight=year,edges=undirected | a>b:7 b>a:7
          0,a,b,5~1,b,c,2 | ends=2,3,weight=4,edges=undirected | a>b:5 b>a:5 b>c:2 c>b:2
          """)
  void anOpenFileIsRefusedWithOptionsThatSettleIt(String text, String offered, String expected) {
    assertThat(asked(text, "")).isEqualTo(offered);
    assertThat(edges(text, offered)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
          ,here,there,km~0,a,b,5~1,b,c,2 | edges=directed | a>b:5 b>c:2
          id,a,b,length~1,3,2,5~2,1,2,2 | edges=directed | 3>2:5 1>2:2
          start,end~end,x | edges=directed | start>end:1 end>x:1
          source,target,4 | edges=directed | source>target:4
          node1,node2~node2,node3 | edges=directed | node1>node2:1 node2>node3:1
          8:30,9:15,4~9:15,9:40,1 | edges=directed | 8:30>9:15:4 9:15>9:40:1
          a,b,4;~b,c,1; | edges=directed | a>b:4 b>c:1
          1 2 4~1 3 1~-1 -1 -1 | edges=directed | 1>2:4 1>3:1
          1 2\t5~1 3\t1 | edges=directed | 1>2:5 1>3:1
          a,b,3,8 | edges=directed,weight=4 | a>b:8
          a 5 b~b 3 c | edges=directed,ends=1,3 | a>b:5 b>c:3
          from,to,km,min~a,b,3,8 | weight=4 | a>b:8
          from;to;km~a;b;1,250 | decimal=comma | a>b:1.25
          from,to,km~a,b,~b,c,4 | missing=inf | b>c:4
          from,to~a,A | names=exact | a>A:1
          source,target,cost,reverse_cost,km~a,b,4,-1,7~b,c,-1,4,8 | weight=km | a>b:7 c>b:8
          source,target,cost,reverse_cost~a,b,4,5 | edges=directed | a>b:4
          0.0e+00 1.0e+00 2.5e+00 | edges=directed | 0>1:2.5
          """)
  void optionsSayWhatTheFileLeavesOpen(String text, String options, String expected) {
    assertThat(edges(text, options)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
          a,b,1~b,c,-2 | edges=directed | g:2:5: expected a weight from 0
          a,b,one~b,c,2 | edges=directed | g:1:5: expected a number as the weight, found 'one'
          a,b,5 km | edges=directed | g:1:5: expected a number
          from,to,weight~a,b,NaN | edges=directed | g:2:5: expected a number
          a,b,1e999 | edges=directed | g:1:5: expected a number
          a;b;1,5~b;c;2.5 | edges=directed | g:2:5: expected a number as the weight, with a decimal comma
          from,to,km~a,b,1,5 | edges=directed | g:2:7: expected no more than the header's 3 columns
          a,b,1~b,c,1~,c,2 | edges=directed | g:3:1: expected a vertex
          a,b,1~b,"c,2 | edges=directed | g:2:3: expected a closing quote
          from,to | edges=directed | expected a graph with at least one vertex
          a,,2.5~b,,4 | edges=directed | which columns hold an edge's ends
          from,to,cost,reverse_cost~a,b,4, | decimal=point | this edge has no 'reverse_cost'
          a,b | ends=1,7 | does not name two of the columns
          from,to,km~a,b,1 | weight=miles | no edge has 'miles'; add weight=km
          from,to,km~a,# 4,1~# 4,b,2 | edges=directed | g:3:1: this may be a comment or an edge
          from,to,km~a,b,1~#a,c,2 | edges=directed | g:3:1: this may be a comment or an edge
          """)
  void aBrokenFileIsAnErrorWithItsPlace(String text, String options, String message) {
    assertThatThrownBy(() -> edges(text, options))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void namesAreFoundHoweverTheyAreEncodedOrQuoted() {
    assertThat(cost("from,to~a,Caf\u00e9~Cafe\u0301,b", "from=a,to=b")).isEqualTo(2);
    assertThat(cost("from,to,km~\"Ayr, \"\"old\"\"\",b,3", "from=Ayr, \"old\",to=b")).isEqualTo(3);
    assertThat(cost("from,to~1.0,2.0", "from=01,to=2")).isEqualTo(1);
  }
}

# Model-written and model-labelled.
- kind: plain
  text: Die Bahn sei völlig glatt und der Körper punktförmig. Kritisch ist der Scheitel, wo die Schiene gerade nicht
    mehr drückt und das Gewicht die ganze Kraft zur Mitte liefert. Damit kenne ich das Tempo dort. Die Lageenergie
    beim Loslassen muss für diese Bewegungsenergie und für den Aufstieg auf 2R reichen.
  shows: [energy, force, assumptions]
- kind: plain
  text: Zuerst bestimme ich die kleinste Geschwindigkeit ganz oben, indem ich die Zentripetalkraft gleich mg setze.
    Dann muss die potenzielle Energie auf der Rampe der Summe aus kinetischer und potenzieller Energie ganz oben entsprechen.
    Nach h auflösen.
  shows: [energy, force]
- kind: other_route
  text: Im mitbewegten System spürt der Körper eine Fliehkraft nach außen, die über Kopf die Schwerkraft aufheben
    muss. Ohne Reibung verrichtet nur das Gewicht Arbeit, mg(h - 2R), und so viel kinetische Energie hat er dann.
  shows: [energy, force, assumptions]
- kind: equations
  text: |-
    oben: mv²/R = mg → v² = gR
    mgh = ½mv² + 2mgR
    h = 5R/2
  shows: [energy, force]
- kind: equations
  text: $\mu = 0$, Massenpunkt. $F_N = 0 \Rightarrow mg = \frac{mv^2}{R}$. $mgh = mg \cdot 2R + \frac{1}{2}mv^2$.
  shows: [energy, force, assumptions]
- kind: rejects
  text: Man könnte meinen, ein Start bei 2R genüge, aber dann hätte er oben kein Tempo mehr und fiele ab. Er muss
    so schnell sein, dass die Schwerkraft oben ganz als Zentripetalkraft gebraucht wird. Die zusätzliche Lageenergie
    am Anfang liefert diese kinetische Energie.
  shows: [energy, force]
- kind: rejects
  text: Die Schiene kann den Körper kopfüber nicht tragen, sie drückt höchstens nach unten, und beim Mindesttempo
    gar nicht, also Gewicht = mv^2/R. Ohne Reibungsverluste teilt sich die anfängliche Lageenergie dort in Lage- und
    Bewegungsenergie auf.
  shows: [energy, force, assumptions]
- kind: naming
  text: Mit Energieerhaltung und den Newtonschen Axiomen sollte das gehen.
  shows: []
- kind: naming
  text: Das ist eine Aufgabe zur Kreisbewegung, also kommt die Zentripetalkraft vor.
  shows: []
- kind: denial
  text: Hier wird keine potentielle Energie in kinetische umgewandelt, und die Schwerkraft ist nicht die Zentripetalkraft.
  shows: []
- kind: misconception
  text: Was hinunterfährt, kommt genauso weit wieder hinauf, also reicht es, bei zwei Radien loszulassen.
  shows: [same_height]
- kind: misconception
  text: Kopfüber muss die Schiene ihn mit einer Kraft nach oben stützen, die so groß ist wie sein Gewicht.
  shows: [track_holds_up]

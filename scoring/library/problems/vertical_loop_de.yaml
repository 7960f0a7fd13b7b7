title: Looping
language: de
topic: Kreisbewegung
credit: Von einem Sprachmodell für die Forethought-Bibliothek geschrieben (model-written).
statement: >
  Ein kleiner Klotz wird auf einer glatten Bahn aus der Ruhe losgelassen. Er gleitet hinab und fährt in einen
  senkrechten Looping mit dem Radius $R$.


  Aus welcher Höhe $h$ über dem tiefsten Punkt muss er mindestens starten, damit er den Looping ganz durchläuft, ohne
  die Bahn zu verlassen?
figure:
  file: vertical_loop.svg
  alt: Ein Klotz steht in der Höhe h auf einer gekrümmten Rampe. Die Rampe führt hinab in einen Looping mit dem Radius R.
prompt: Beschreiben Sie Ihren Lösungsweg, ohne zu rechnen. Welche Ideen brauchen Sie, wo wenden Sie sie an, und was nehmen Sie an?
concepts:
  - id: energy
    name: Energie vom Start bis zum höchsten Punkt
    description: Nennt die Energieformen am Start und im Looping und sagt, wie sie zusammenhängen.
    examples:
      - Die potentielle Energie am Start wird in kinetische und potentielle Energie im höchsten Punkt des Loopings umgewandelt.
      - Die Bewegungsenergie oben im Looping ist gleich der Lageenergie, die der Klotz zwischen h und 2R verloren hat.
      - Beim Hinabgleiten wird Höhenenergie zu kinetischer Energie, und im Looping wandelt sich ein Teil davon zurück.
      - Die Arbeit der Gewichtskraft vom Start bis zum höchsten Punkt ist gleich dem Zuwachs an kinetischer Energie.
      - mgh = 1/2mv^2 + mg(2R)
      - E_pot,Start = E_kin,oben + E_pot,oben
    non_examples:
      - Ich verwende den Energieerhaltungssatz.
      - Der Klotz braucht genug Energie für den Looping.
      - Die Energie ist hier nicht erhalten.
      - Ich brauche die Formeln für kinetische und potentielle Energie.
    keywords: [Energie, kinetisch, potentiell, potenziell, mgh]
    hints:
      - Wie bestimmt die Starthöhe, wie schnell der Klotz später ist?
      - Vergleichen Sie den Start mit dem höchsten Punkt des Loopings. Welche Summe ist an beiden Orten gleich, und woraus besteht sie jeweils?
      - Am Start gibt es nur potentielle Energie. Welche zwei Energieformen hat der Klotz in der Höhe $2R$?
    teaching_tip: Lassen Sie Energiekonten für den Start, den tiefsten und den höchsten Punkt zeichnen. Oben fehlt oft einer der beiden Balken.
  - id: force
    name: Kräfte im höchsten Punkt
    description: Sagt, welche Kräfte im höchsten Punkt wirken und dass dort die Gewichtskraft allein den Klotz gerade auf der Kreisbahn hält.
    examples:
      - Im höchsten Punkt des Loopings wirkt allein die Gewichtskraft als Zentripetalkraft.
      - Im Grenzfall ist die Normalkraft oben null, sodass nur die Schwerkraft den Klotz auf der Kreisbahn hält.
      - Oben muss die Zentrifugalkraft mindestens so groß sein wie die Gewichtskraft, sonst fällt der Klotz herunter.
      - Die Radialbeschleunigung muss oben mindestens g betragen, daraus folgt die Mindestgeschwindigkeit.
      - Ich setze am obersten Punkt Fliehkraft und Gravitationskraft gleich.
      - mg = mv^2/R
      - F_Z = F_G im höchsten Punkt
    non_examples:
      - Ich verwende das zweite Newtonsche Gesetz.
      - Bei einer Kreisbewegung gibt es eine Zentripetalkraft.
      - Der Klotz muss schnell genug sein, damit er nicht herunterfällt.
      - Die Kräfte im höchsten Punkt spielen keine Rolle.
    keywords: [Zentripetalkraft, Zentrifugalkraft, Fliehkraft, Normalkraft, Gewichtskraft]
    hints:
      - An welcher Stelle verlässt der Klotz die Bahn am ehesten? Was muss dort gelten, damit er auf ihr bleibt?
      - Zeichnen Sie die Kräfte im höchsten Punkt ein. Was hält den Klotz dort auf dem Kreis?
      - Wenn der Klotz es gerade noch schafft, drückt die Bahn oben nicht mehr auf ihn. Welche Kraft bleibt übrig, um $mv^2/R$ aufzubringen?
    teaching_tip: Schwingen Sie einen Eimer mit Wasser immer langsamer über den Kopf und fragen Sie, wie sich die Kraft des Eimerbodens dabei ändert.
  - id: assumptions
    name: Annahmen
    description: Nennt eine Vereinfachung, etwa eine Punktmasse, keine Reibung oder einen kreisförmigen Looping.
    examples:
      - Ich nehme an, dass es keine Reibung und keinen Luftwiderstand gibt.
      - Ich betrachte den Klotz als Punktmasse, seine Ausdehnung spielt also keine Rolle.
      - Der Looping wird als idealer Kreis angenommen.
      - Der Klotz gleitet und rollt nicht, daher vernachlässige ich die Rotation.
      - Die Bahn ist reibungsfrei, also geht nichts als Wärme verloren.
    non_examples:
      - Ich treffe einige Annahmen.
      - Die Reibung bremst den Klotz auf der Bahn ab.
      - Der Klotz durchläuft den Looping.
    keywords: [Annahme, Reibung, Punktmasse, Massenpunkt, vernachlässig]
    hints:
      - Ein echtes Spielzeugauto müsste höher starten, als Ihr Plan vorhersagt. Was lässt Ihr Plan weg?
      - Schreiben Sie auf, was Sie über die Oberfläche der Bahn, die Form des Loopings oder die Größe des Klotzes voraussetzen.
    teaching_tip: Lassen Sie eine Murmel aus der Höhe $\frac52 R$ in einen echten Looping rollen. Sie schafft es nicht, und der Kurs sammelt die Gründe.
misconceptions:
  - id: same_height
    name: Oben ankommen genügt
    description: Nimmt an, dass der Klotz oben keine Geschwindigkeit braucht und ein Start auf der Höhe des Loopings daher genügt.
    examples:
      - Der Klotz muss nur so hoch starten, wie der Looping ist, also h = 2R.
      - Im Grenzfall ist die Geschwindigkeit im höchsten Punkt des Loopings null.
      - Oben ist die gesamte kinetische Energie wieder potentielle Energie, also ist die Starthöhe gleich der Höhe des Loopings.
      - Der Klotz erreicht wieder seine Ausgangshöhe, deshalb genügt der Durchmesser des Loopings als Starthöhe.
      - Die Geschwindigkeit oben ist null.
    non_examples:
      - Die Höhe 2R reicht nicht, weil sich der Klotz oben noch bewegen muss.
      - Die Geschwindigkeit darf oben nicht null sein, sonst fällt der Klotz vorher herunter.
      - Im Grenzfall ist die Normalkraft im höchsten Punkt des Loopings null.
      - Die potentielle Energie am Start ist gleich der kinetischen plus der potentiellen Energie oben.
    keywords: [gleiche Höhe, h = 2R]
    hints:
      - Stellen Sie sich vor, der Klotz bleibt kopfüber im höchsten Punkt stehen. Was geschieht als Nächstes?
      - Könnte der Klotz den höchsten Punkt auf der Innenseite der Bahn überhaupt erreichen, wenn er sich kaum noch bewegt?
    teaching_tip: Skizzieren Sie die Bahn eines Klotzes, der bei $2R$ startet. Er löst sich in der Höhe $5R/3$ und fliegt quer durch den Looping.
  - id: track_holds_up
    name: Die Bahn trägt den Klotz
    description: Glaubt, dass die Normalkraft im höchsten Punkt nach oben zeigt und die Gewichtskraft aufhebt.
    examples:
      - Oben drückt die Normalkraft den Klotz nach oben und gleicht die Gewichtskraft aus.
      - Die Normalkraft muss oben so groß wie die Gewichtskraft sein, damit die Bahn den Klotz hält.
      - Die Bahn trägt den Klotz im höchsten Punkt, also gilt N = mg.
    non_examples:
      - Oben zeigen Normalkraft und Gewichtskraft beide nach unten zum Mittelpunkt.
      - Die Normalkraft gleicht die Gewichtskraft oben nicht aus, sie wird null.
      - Oben gleicht die Zentrifugalkraft die Gewichtskraft aus.
      - Oben ist die Zentripetalkraft so groß wie die Gewichtskraft.
    keywords: [N = mg, trägt]
    hints:
      - Im höchsten Punkt liegt die Bahn über dem Klotz. In welche Richtung kann eine Oberfläche drücken?
      - Wenn sich die Kräfte oben aufheben würden, wie würde sich der Klotz dann weiterbewegen?
    teaching_tip: Lassen Sie die Kräfte unten, seitlich und oben einzeichnen, und prüfen Sie, ob jede Normalkraft zum Mittelpunkt zeigt.
references:
  - Ich betrachte den Klotz als Punktmasse und nehme an, dass es keine Reibung gibt und der Looping ein Kreis ist.
    Entscheidend ist der höchste Punkt. Im Grenzfall ist die Normalkraft dort null, und die Gewichtskraft allein wirkt
    als Zentripetalkraft, also $mg = mv^2/R$. Die potentielle Energie am Start ist gleich der kinetischen plus der
    potentiellen Energie oben, $mgh = \frac12 mv^2 + mg(2R)$. Ich setze $v^2$ ein und löse nach $h$ auf.
answer:
  choices:
    - text: $R$
    - text: $2R$
    - text: $\frac52 R$
      correct: true
    - text: $3R$
    - text: $5R$

language: es
facts: {jugador: forastero, calor: 0, luz: false, acertijo: nada}
topics:
  presentación: ["me llamo {jugador}"]
  horno: ["pon el horno a {calor}"]
  lámpara: ["pon la lámpara en {luz}"]
  cualquiera: ["{acertijo}"]
characters:
  ida:
    rules:
      Reto: {on: hello, say: Dime un acertijo.}
      Oído: {after: Reto, answer: cualquiera, say: "¿{acertijo}? Me rindo."}
      Nombre: {tell: presentación, say: "Hola, {jugador}."}
      Horno: {about: horno, say: "A {calor}, pues."}
      Luz: {about: lámpara, when: luz, say: Ya arde.}
      Otro: {about: any, say: Ya.}

/** The pupils' pages are counted, so none may run over: a long title is cut at two lines. */
export const STYLE = `
.page + .page, .answers { break-before: page; }
header { display: flex; gap: 6mm; justify-content: space-between; align-items: baseline; }
header h1 { max-height: 2.3em; overflow: hidden; }
header p { flex: none; font-weight: bold; }
.beside { display: flex; gap: 8mm; break-inside: avoid; }
.beside > div, .beside > ol { flex: 1; }
.beside > svg { flex: none; width: 46mm; margin: 0; }
.rules { margin-bottom: 3mm; }
.rules figure { flex: 0 0 48mm; font-size: 9pt; }
.game { height: 76mm; padding: 3mm 0 2mm; border-top: 0.3mm solid; }
.game > svg { width: 76mm; }
.blank { display: inline-block; width: 25mm; border-bottom: 0.2mm solid; }
.game th, .game td { height: 5.7mm; padding: 0; border: 0.2mm solid; text-align: center; }
.game th { height: 9mm; }
.loser { display: flex; gap: 3mm; justify-content: flex-end; align-items: center; margin: 2mm 0 0; }
.box { width: 42%; height: 7mm; border: 0.4mm solid; box-sizing: border-box; }
.game th + th { width: 42%; }
.game .unused { border: 0; }
.tries > svg { width: 54mm; }
.question { line-height: 2; }
.proof { margin-top: 3mm; padding-top: 3mm; border-top: 0.3mm solid; }
.proof .blank { width: 20mm; }
.proof .beside { align-items: center; margin-bottom: 2mm; }
.puzzles { display: grid; grid-template-columns: 1fr 1fr; gap: 3mm; margin-top: 3mm; }
.puzzles svg { width: 58mm; }
.answers h2 { margin-top: 4mm; }
.answers .beside { align-items: center; }
.answers .beside > svg { width: 32mm; }
.answers pre { margin: 0 0 1.5mm 6mm; }
code { white-space: pre-wrap; overflow-wrap: anywhere; }
.solutions { break-before: page; }
.answer { padding: 2mm 0; border-top: 0.2mm solid; }
@media screen { .page { margin-bottom: 14mm; } }
`;

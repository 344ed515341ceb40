export const STYLE = `
body { max-width: 1080px; margin: 0 auto; padding: 16px 20px 60px; background: #fff; color: #14293a;
  font: 15px/1.5 system-ui, 'Segoe UI', sans-serif; }
h1 { margin: 0; font-size: 26px; }
h2 { margin: 30px 0 8px; color: #0b5fc0; font-size: 20px; }
h3 { margin: 0; font-size: 18px; }
p { margin: 4px 0; }
.quiet { color: #4d6577; }
.notes { margin: 10px 0; padding: 10px 16px; border-radius: 8px; background: #fff4d6; }
.notes h2 { margin: 0; color: inherit; font-size: 18px; }
ul { margin: 4px 0; padding-left: 20px; }
li, p, summary { overflow-wrap: anywhere; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr)); gap: 0 28px; }
.columns > * { min-width: 0; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 2px 10px 2px 0; font-weight: 400; text-align: left; }
td { white-space: nowrap; }
td:last-child { width: 42%; }
.ranking { width: auto; min-width: min(480px, 100%); }
.ranking td { width: auto; }
.students th, .students td { padding: 3px 8px; border-bottom: 1px solid #e4f0f7; vertical-align: top; white-space: normal; }
.students [scope='row'], .students td:last-child { overflow-wrap: anywhere; }
.students td:last-child { width: 50%; }
.students .open { background: #fff4d6; }
table [scope='col'] { border-bottom: 1px solid #c9dae5; font-weight: 600; }
.grid { margin: 8px 0; overflow-x: auto; }
.grid th, .grid td { width: auto; padding: 3px 6px; border: 1px solid #e4f0f7; text-align: center; }
.grid [scope='col'] { font-size: 12.5px; vertical-align: bottom; }
.grid [scope='row'] { position: sticky; left: 0; min-width: 9em; background: #fff; text-align: left; }
.grid .full { background: #e3f6e9; }
.grid .short { background: #fde3e0; }
.grid .open { background: #fff4d6; }
.bar { height: 14px; border-radius: 3px; background: #e4f0f7; }
.bar div { height: 100%; border-radius: 3px; background: #2b78e4; }
article { margin: 12px 0; padding: 12px 16px; border: 1px solid #c9dae5; border-radius: 10px; break-inside: avoid; }
img { display: block; max-width: 100%; max-height: 280px; }
pre { max-height: 330px; margin: 4px 0; padding: 8px; overflow: auto; border-radius: 6px; background: #f2f7fa; font-size: 12.5px; }
mark { background: #ffe98a; }
summary { color: #0b5fc0; cursor: pointer; }
@media print { pre { max-height: none; white-space: pre-wrap; } }
`;

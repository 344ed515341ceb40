format: 3
id: examples
title: Example lessons
languages: [typescript, python]

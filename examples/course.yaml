format: 2
id: examples
title: Example lessons

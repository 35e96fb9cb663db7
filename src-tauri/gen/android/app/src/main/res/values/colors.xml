<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#F5F3FF</color>
</resources>
